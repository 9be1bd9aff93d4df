"""What the whole table saw each seat do."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from games.engine.cards import Card
from games.engine.grids import Grid, cancels, column_of
from games.engine.hole import Hole, Phase, Source, slot_played
from games.engine.moves import Move, Verb
from games.engine.view import face_up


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

    @property
    def shown(self) -> Card | None:
        return None if self.slot is None else self.grid[self.slot]

    @property
    def cancels(self) -> bool:
        """Whether its column does. Kept for release 1.0; `scoring.score` knows of rows and diagonals too."""
        return self.slot is not None and cancels(column_of(self.grid, self.slot))


def turns(positions: Sequence[Hole]) -> list[Turn]:
    """The turns that lead from the first of these positions to the last."""
    return [turn(before, after) for before, after in pairwise(positions) if before.phase is not Phase.DRAW]


def turn(before: Hole, after: Hole) -> Turn:
    seat, move = before.seat, after.moves[-1]
    return Turn(
        seat=seat,
        move=move,
        source=before.source,
        held=before.held,
        beneath=before.discards[-1] if before.discards else None,
        stock=len(before.stock),
        thrown=None if move.verb is Verb.FLIP else after.discards[-1],
        slot=slot_played(before.variant, move, before.face_down[seat]),
        grid=face_up(after, seat),
        goes_out=after.out != before.out,
        reshuffles=len(after.reshuffles) > len(before.reshuffles),
    )
