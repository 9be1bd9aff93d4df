"""What one seat may know. Pages, words, hints and computer players get this, and never the deck."""

from itertools import chain
from typing import NamedTuple

from games.engine.cards import JOKER, JOKERS, RANKS, SUITS, Card, Cards
from games.engine.grids import Grid
from games.engine.hole import Hole, legal_moves
from games.engine.moves import Move, Phase, Source, Verb, slot_played
from games.engine.results import Scores
from games.engine.scoring import out_penalty, score
from games.engine.turns import Turn
from games.engine.variants import Variant

# From this turn of a hole on, the site plays or offers only moves that turn up a card, so that the hole ends.
FORCED_FLIPS_FROM = 50


class Deal(NamedTuple):
    """How a hole lay before its first move."""

    grids: tuple[Grid, ...]
    discard: Card
    stock: int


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
    totals: Scores  # before this hole
    holes_left: int  # after this hole

    # `Table.view` adds these. A hole on its own has none of them.
    number: int = 1  # of the hole
    scorecard: tuple[Scores, ...] = ()  # with this hole, once it is over
    match_over: bool = False
    dealt: Deal | None = None
    history: tuple[Turn, ...] = ()  # of this hole
    to_move: int | None = None
    waits: tuple[str | None, ...] = ()  # by seat, as `Table.turn_of` names them
    ready: tuple[int, ...] = ()  # the seats that have pressed Next Hole
    awaiting_flip: bool = False  # this seat has pressed Discard, and must choose a card to turn up

    @property
    def grid(self) -> Grid:
        return self.grids[self.seat]

    @property
    def face_down(self) -> tuple[int, ...]:
        return self.grid.face_down

    @property
    def must_turn_up(self) -> bool:
        return self.turns + 1 >= FORCED_FLIPS_FROM

    def on_offer(self) -> "View":
        """Without the moves that the site no longer plays or offers."""
        if self.phase is Phase.PLACE and self.must_turn_up:
            return self._replace(legal=tuple(filter(self.turns_up, self.legal)))
        return self

    def penalties(self) -> list[int]:
        """By seat. The one for going out is known only once every card is."""
        paid = [0] * len(self.grids)
        if self.out is not None and self.phase is Phase.OVER and all(map(all, self.grids)):
            totals = [score(self.variant, grid).total for grid in self.grids]
            paid[self.out] = out_penalty(self.variant, totals, self.out)
        return paid

    def unseen(self) -> dict[str, int]:
        """How many of each rank this seat has not seen."""
        decks = self.variant.decks_for(len(self.grids))
        unseen = dict.fromkeys(RANKS, len(SUITS) * decks)
        if self.variant.jokers:
            unseen[JOKER] = len(JOKERS) * decks
        for card in filter(None, chain([self.held], self.discards, *self.grids)):
            unseen[card.rank] -= 1
        return unseen

    def turns_up(self, move: Move) -> bool:
        """Whether `move` leaves this seat with one face-down card fewer."""
        return slot_played(self.variant, move, self.face_down) in self.face_down

    def goes_out(self, move: Move) -> bool:
        return self.out is None and len(self.face_down) == 1 and self.turns_up(move)

    def ends_hole(self, move: Move) -> bool:
        """Whether nobody plays again once this seat has placed its card with `move`."""
        next_seat = (self.seat + 1) % len(self.grids)
        return self.variant.ends_hole(all_face_up=self.goes_out(move), next_seat_is_out=next_seat == self.out)


def view(hole: Hole, seat: int, totals: Scores | None = None, holes_left: int = 0) -> View:
    """Every card shows once the hole is over. Without `totals` the hole stands alone."""
    to_move = seat == hole.seat
    return View(
        variant=hole.variant,
        phase=hole.phase,
        seat=seat,
        grids=tuple(
            _grid(hole, owner, () if hole.over else down) for owner, down in enumerate(hole.face_down)
        ),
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


def turn_between(before: Hole, after: Hole, by_stand_in: bool = False) -> Turn:
    """What everyone saw of the flip, swap or discard that led from one position to the next."""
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
        grid=_grid(after, seat, after.face_down[seat]),
        goes_out=after.out != before.out,
        reshuffles=len(after.reshuffles) > len(before.reshuffles),
        by_stand_in=by_stand_in,
    )


def _grid(hole: Hole, owner: int, face_down: tuple[int, ...]) -> Grid:
    """In these games nobody knows a face-down card, its owner included."""
    known: list[Card | None] = list(hole.grids[owner])
    for slot in face_down:
        known[slot] = None
    return Grid(tuple(known), face_down, hole.variant.columns)
