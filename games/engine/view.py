"""What one seat may know of a hole. Pages and computer players see a hole only through this."""

from itertools import chain
from typing import NamedTuple

from games.engine.cards import JOKER, JOKERS, RANKS, SUITS, Card, Cards
from games.engine.grids import Grid
from games.engine.hole import Hole, Phase, Source, legal_moves, slot_played
from games.engine.moves import Move
from games.engine.variants import Variant


class View(NamedTuple):
    variant: Variant
    phase: Phase
    seat: int
    grids: tuple[Grid, ...]
    discards: Cards  # top last
    stock: int
    held: Card | None
    source: Source | None
    out: int | None
    turns: int  # finished by this seat in this hole
    legal: tuple[Move, ...]  # empty when it is another seat's turn
    totals: tuple[int, ...]  # before this hole
    holes_left: int  # after this hole

    @property
    def grid(self) -> Grid:
        return self.grids[self.seat]

    @property
    def face_down(self) -> list[int]:
        return [slot for slot, card in enumerate(self.grid) if card is None]

    def unseen(self) -> dict[str, int]:
        """How many of each rank lie in the stock or face down."""
        decks = self.variant.decks_for(len(self.grids))
        unseen = dict.fromkeys(RANKS, len(SUITS) * decks)
        if self.variant.jokers:
            unseen[JOKER] = len(JOKERS) * decks
        for card in filter(None, chain([self.held], self.discards, *self.grids)):
            unseen[card.rank] -= 1
        return unseen

    def turns_up(self, move: Move) -> bool:
        """Whether `move` leaves this seat with one face-down card fewer."""
        face_down = self.face_down
        return slot_played(self.variant, move, face_down) in face_down

    def goes_out(self, move: Move) -> bool:
        return self.out is None and self.grid.count(None) == 1 and self.turns_up(move)

    def ends_hole(self, move: Move) -> bool:
        """Whether nobody plays again once this seat has placed its card with `move`."""
        next_seat = (self.seat + 1) % len(self.grids)
        return self.variant.ends_hole(all_face_up=self.goes_out(move), next_seat_is_out=next_seat == self.out)


def view(hole: Hole, seat: int, totals: tuple[int, ...] | None = None, holes_left: int = 0) -> View:
    """Every card shows once the hole is over. Without `totals` the hole stands alone."""
    to_move = seat == hole.seat
    return View(
        variant=hole.variant,
        phase=hole.phase,
        seat=seat,
        grids=hole.grids if hole.over else tuple(face_up(hole, owner) for owner in range(hole.seats)),
        discards=hole.discards,
        stock=len(hole.stock),
        held=hole.held if to_move or hole.source is Source.DISCARD else None,
        source=hole.source,
        out=hole.out,
        turns=hole.turns[seat],
        legal=legal_moves(hole) if to_move else (),
        totals=totals or (0,) * hole.seats,
        holes_left=holes_left,
    )


def face_up(hole: Hole, seat: int) -> Grid:
    """A grid as play has left it, without the final reveal."""
    grid: list[Card | None] = list(hole.grids[seat])
    for slot in hole.face_down[seat]:
        grid[slot] = None
    return tuple(grid)
