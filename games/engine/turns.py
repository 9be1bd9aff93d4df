"""What the whole table saw each seat do."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from games.engine.cards import Card
from games.engine.grids import cancels, column_of
from games.engine.hole import Hole, Source, slot_played
from games.engine.moves import DRAW, TAKE, Move, Verb
from games.engine.view import face_up


class Turn(NamedTuple):
    """A finished turn or an opening flip. Every card in it has lain face up."""

    seat: int
    move: Move  # the flip, swap or discard
    source: Source | None  # None for an opening flip
    slot: int | None  # where a card was put or turned up
    shown: Card | None  # the card now in that slot
    thrown: Card | None  # the new top discard
    cancels: bool
    goes_out: bool
    reshuffles: bool

    @property
    def held(self) -> Card | None:
        """The card that was drawn or taken."""
        return self.shown if self.move.verb is Verb.SWAP else self.thrown


def turns(positions: Sequence[Hole]) -> list[Turn]:
    """The turns that lead from the first of these positions to the last."""
    return [
        turn(before, after) for before, after in pairwise(positions) if after.moves[-1] not in (DRAW, TAKE)
    ]


def turn(before: Hole, after: Hole) -> Turn:
    seat, move = before.seat, after.moves[-1]
    slot = slot_played(before.variant, move, before.face_down[seat])
    return Turn(
        seat=seat,
        move=move,
        source=before.source,
        slot=slot,
        shown=None if slot is None else after.grids[seat][slot],
        thrown=None if move.verb is Verb.FLIP else after.discards[-1],
        cancels=slot is not None and cancels(column_of(face_up(after, seat), slot)),
        goes_out=after.out != before.out,
        reshuffles=len(after.reshuffles) > len(before.reshuffles),
    )
