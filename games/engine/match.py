"""A match: holes played one after another, and who won."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from games.engine.cards import Cards
from games.engine.hole import Hole, deal
from games.engine.moves import IllegalMoveError
from games.engine.variants import Variant
from games.engine.view import View, view

Scores = tuple[int, ...]  # by seat


class Result(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"


class Match(NamedTuple):
    length: int
    earlier: tuple[Scores, ...]  # the holes before this one
    hole: Hole

    @property
    def number(self) -> int:
        return len(self.earlier) + 1

    @property
    def scorecard(self) -> tuple[Scores, ...]:
        return (*self.earlier, self.hole.scores) if self.hole.over else self.earlier

    @property
    def totals(self) -> Scores:
        return add_up(self.scorecard, self.hole.seats)

    @property
    def over(self) -> bool:
        return self.hole.over and (
            self.number == self.length or reaches_target(self.hole.variant, self.totals)
        )

    def view(self, seat: int) -> View:
        return view(self.hole, seat, add_up(self.earlier, self.hole.seats), self.length - self.number)


def begin(variant: Variant, seats: int, length: int, deck: Cards) -> Match:
    return Match(length, (), deal(variant, seats, 1, deck))


def next_hole(match: Match, deck: Cards) -> Match:
    if not match.hole.over or match.over:
        raise IllegalMoveError("the next hole cannot be dealt now")
    hole = deal(match.hole.variant, match.hole.seats, match.number + 1, deck)
    return Match(match.length, match.scorecard, hole)


def add_up(scorecard: Sequence[Sequence[int]], seats: int) -> Scores:
    return tuple(map(sum, zip((0,) * seats, *scorecard, strict=True)))


def reaches_target(variant: Variant, totals: Sequence[int]) -> bool:
    """Whether these totals end a match before its last hole."""
    return variant.target is not None and max(totals) >= variant.target


def result(totals: Sequence[int], seat: int) -> Result:
    """The lowest total wins. Sharing it is a draw."""
    if totals[seat] > min(totals):
        return Result.LOST
    return Result.WON if totals.count(totals[seat]) == 1 else Result.DRAWN
