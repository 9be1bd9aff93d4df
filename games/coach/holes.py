"""The reviewed holes of a match, from one seat."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.bots.review import Breakdown
from games.coach.decisions import Decision, decisions
from games.play.models import FinishedHole
from games.play.point_of_view import PointOfView
from games.play.reviews import review_of

COSTLIEST = 3


class ReviewedHole(NamedTuple):
    number: int
    score: int
    breakdown: Breakdown
    decisions: list[Decision]  # the seat's own

    @property
    def mistakes(self) -> list[Decision]:
        return [decision for decision in self.decisions if decision.verdict.is_mistake]


def reviewed(pov: PointOfView, holes: Iterable[FinishedHole]) -> list[ReviewedHole]:
    """Leaves out a hole that cannot be reviewed."""
    found, seat = [], pov.seat.number
    for stored in holes:
        hole = stored.replay()
        if review := review_of(stored, hole):
            made = decisions(stored.number, hole, review, pov.names)
            stood_in = stored.stand_in_moves
            own = [each for move, each in enumerate(made) if each.view.seat == seat and move not in stood_in]
            found.append(
                ReviewedHole(stored.number, hole.scores[seat], review.breakdown(seat, hole.scores), own)
            )
    return found


def costliest(holes: Sequence[ReviewedHole]) -> list[Decision]:
    mistakes = [mistake for hole in holes for mistake in hole.mistakes]
    return sorted(mistakes, key=lambda mistake: -mistake.verdict.lost)[:COSTLIEST]
