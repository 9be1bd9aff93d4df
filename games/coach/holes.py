"""The reviewed holes of a match."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.bots.review import Breakdown
from games.coach.decisions import Decision, decisions
from games.play.models import StoredHole
from games.play.reviews import review_of
from games.play.table import PLAYER

COSTLIEST = 3


class ReviewedHole(NamedTuple):
    number: int
    score: int
    breakdown: Breakdown
    decisions: list[Decision]  # the player's

    @property
    def slips(self) -> list[Decision]:
        return [decision for decision in self.decisions if decision.verdict.is_mistake]


def reviewed(holes: Iterable[StoredHole], names: Sequence[str]) -> list[ReviewedHole]:
    """Leaves out a hole that cannot be reviewed."""
    found = []
    for stored in holes:
        hole = stored.replay()
        if review := review_of(stored, hole):
            own = [made for made in decisions(stored.number, hole, review, names) if made.view.seat == PLAYER]
            found.append(
                ReviewedHole(stored.number, stored.score, review.breakdown(PLAYER, hole.scores), own)
            )
    return found


def costliest(holes: Sequence[ReviewedHole]) -> list[Decision]:
    slips = [slip for hole in holes for slip in hole.slips]
    return sorted(slips, key=lambda slip: -slip.verdict.lost)[:COSTLIEST]
