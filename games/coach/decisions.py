"""The reviewed holes of a match, and the decisions in them, from one seat."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.bots.review import Breakdown, HoleReview, Verdict
from games.engine.hole import Hole
from games.engine.record import positions
from games.engine.results import MatchScore
from games.play.models import FinishedHole
from games.play.reviews import review_of
from games.table.viewers import Viewer

COSTLIEST = 3


class Decision(NamedTuple):
    hole: int
    move: int  # both counted from 1
    verdict: Verdict


@dataclass(frozen=True)
class PastHole:
    number: int
    seat: int  # from which it is seen
    played: Hole
    stand_in_moves: Sequence[int]  # counted from 0
    match_score: MatchScore | None  # None in a contest
    review: HoleReview | None  # None if that failed

    @cached_property
    def positions(self) -> list[Hole]:
        return positions(self.played)

    @cached_property
    def decisions(self) -> list[Decision]:
        """Those that the seat's own person made."""
        return [
            Decision(self.number, index + 1, verdict)
            for index, verdict in enumerate(self.review.verdicts if self.review else ())
            if verdict.seat == self.seat and index not in self.stand_in_moves
        ]

    @property
    def mistakes(self) -> list[Decision]:
        return [decision for decision in self.decisions if decision.verdict.is_mistake]

    @property
    def score(self) -> int:
        return self.played.scores[self.seat]

    @cached_property
    def breakdown(self) -> Breakdown:
        assert self.review
        return self.review.breakdown(self.seat, self.played.scores)

    def verdict(self, move: int) -> Verdict | None:
        """A stand-in's move has none."""
        return self.review.verdicts[move - 1] if self.review and move - 1 not in self.stand_in_moves else None


def past_holes(viewer: Viewer, holes: Iterable[FinishedHole]) -> list[PastHole]:
    scorecard, past = viewer.match.table().scorecard, []
    for stored in holes:
        played, score = stored.replay(), stored.match_score(viewer.match, scorecard)
        review = review_of(stored, score)
        past.append(PastHole(stored.number, viewer.seat.number, played, stored.stand_in_moves, score, review))
    return past


def all_mistakes(holes: Sequence[PastHole]) -> list[Decision]:
    return [mistake for hole in holes for mistake in hole.mistakes]


def costliest(holes: Sequence[PastHole]) -> list[Decision]:
    return sorted(all_mistakes(holes), key=lambda mistake: -mistake.verdict.harm)[:COSTLIEST]
