"""What the whole table saw each seat do."""

from typing import NamedTuple

from games.engine.cards import Card
from games.engine.grids import Grid
from games.engine.moves import Move, Source


class Turn(NamedTuple):
    """A finished turn or an opening flip. Every card in it has lain face up."""

    seat: int
    move: Move  # the flip, swap or discard
    source: Source | None  # None for an opening flip
    held: Card | None  # the card that was drawn or taken
    beneath: Card | None  # the top discard while it was held
    stock: int  # its size while the card was held
    thrown: Card | None  # the top discard afterwards
    slot: int | None  # where a card was put or turned up
    grid: Grid  # the seat's grid afterwards
    goes_out: bool
    reshuffles: bool
    by_stand_in: bool

    @property
    def shown(self) -> Card | None:
        return None if self.slot is None else self.grid[self.slot]
