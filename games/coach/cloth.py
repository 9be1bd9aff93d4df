"""A past table, ready to be drawn."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.cards import Card
from games.engine.grids import Grid, grid_points
from games.engine.turns import Turn
from games.play.table import PLAYER


class Seat(NamedTuple):
    name: str
    grid: Grid
    out: bool
    marked: int | None  # the slot just played

    @property
    def points(self) -> int:
        return grid_points(self.grid)


class Cloth(NamedTuple):
    seats: list[Seat]
    stock: int
    discard: Card | None

    @property
    def player(self) -> Seat:
        return self.seats[PLAYER]

    @property
    def opponents(self) -> list[Seat]:
        return self.seats[PLAYER + 1 :]


def seated(
    names: Sequence[str], grids: Sequence[Grid], out: int | None, last: Turn | None = None
) -> list[Seat]:
    return [
        Seat(name, grid, seat == out, last.slot if last and last.seat == seat else None)
        for seat, (name, grid) in enumerate(zip(names, grids, strict=True))
    ]
