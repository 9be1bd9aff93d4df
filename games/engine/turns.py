"""What each seat did."""

from typing import NamedTuple

from games.engine.cards import Card
from games.engine.grids import Grid
from games.engine.moves import Move, Source


class Turn(NamedTuple):
    """A finished turn or an opening flip."""

    number: int  # of its last move, among the hole's, from 0
    seat: int
    move: Move  # the flip, swap, discard or knock
    source: Source | None  # None for an opening flip or a knock
    held: Card | None  # the card that was drawn or taken
    beneath: Card | None  # the top discard while it was held
    stock: int  # its size while the card was held
    thrown: Card | None  # what it put on the discard pile
    slot: int | None  # where a card was put or turned up
    grid: Grid  # the seat's grid afterwards
    goes_out: bool
    reshuffles: bool
    by_stand_in: bool = False

    @property
    def shown(self) -> Card | None:
        return None if self.slot is None else self.grid[self.slot]

    def as_others_saw(self) -> "Turn":
        secret = self.grid.secret
        if not secret:
            return self
        return self._replace(held=None if self.slot in secret else self.held, grid=self.grid.hiding(secret))
