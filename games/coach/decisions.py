"""The decisions of a finished hole, each with its verdict and the table as its seat saw it."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots.hints import describe, reason
from games.bots.review import HoleReview, Verdict
from games.engine.hole import Hole
from games.engine.record import positions
from games.engine.view import View, view


class Decision(NamedTuple):
    hole: int
    move: int  # both counted from 1
    view: View
    verdict: Verdict
    names: Sequence[str]

    @property
    def played(self) -> str:
        return describe(self.view, self.verdict.played)

    @property
    def better(self) -> str:
        return describe(self.view, self.verdict.best)

    @property
    def why(self) -> str:
        instead_of = self.verdict.played if self.verdict.lost else None
        return reason(self.view, self.verdict.best, self.names, instead_of)


def decisions(number: int, hole: Hole, review: HoleReview, names: Sequence[str]) -> list[Decision]:
    """Every seat's, in the order they were made."""
    faced = zip(positions(hole), review.verdicts, strict=False)
    return [
        Decision(number, move, view(position, position.seat), verdict, names)
        for move, (position, verdict) in enumerate(faced, start=1)
    ]
