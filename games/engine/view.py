"""What one seat may know. Pages, words, hints and computer players get this, and never the deck."""

from collections.abc import Callable
from itertools import chain
from typing import NamedTuple

from games.engine.cards import JOKER, JOKERS, RANKS, SUITS, Card, Cards
from games.engine.grids import Grid
from games.engine.hole import Hole, legal_moves
from games.engine.moves import KNOCK, Move, Phase, Source, slot_played
from games.engine.results import Scores
from games.engine.scoring import out_penalty, score
from games.engine.turns import Turn
from games.engine.variants import Variant

# From this turn of a hole on, the site plays or offers only the knock or moves that turn up a card,
# so that the hole ends.
HURRY_FROM = 50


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
    history: tuple[Turn, ...] = ()  # of this hole

    # `Table.view` adds these. A hole on its own has none of them.
    number: int = 1  # of the hole
    scorecard: tuple[Scores, ...] = ()  # with this hole, once it is over
    match_over: bool = False
    dealt: Deal | None = None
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
        return self.turns + 1 >= HURRY_FROM and not self.variant.played_face_down

    @property
    def must_knock(self) -> bool:
        return self.turns + 1 >= HURRY_FROM and KNOCK in self.legal

    def on_offer(self) -> "View":
        """Without the moves that the site no longer plays or offers."""
        if self.phase is Phase.PLACE and self.must_turn_up:
            return self._replace(legal=tuple(filter(self.turns_up, self.legal)))
        return self._replace(legal=(KNOCK,)) if self.must_knock else self

    @property
    def looking(self) -> bool:
        """Whether this seat has yet to finish its opening look, in a game from memory."""
        seated = self.seat in range(len(self.waits))
        return (
            self.variant.from_memory and self.phase is Phase.SETUP and seated and bool(self.waits[self.seat])
        )

    def without_secrets(self) -> "View":
        """Without the cards in a grid that only this seat has seen. One in hand stays."""
        return self._hiding(lambda grid: grid.secret)._replace(
            history=tuple(map(Turn.as_others_saw, self.history))
        )

    def on_screen(self) -> "View":
        """In a game from memory, a page shows a grid's cards only during the opening look."""
        if not self.variant.from_memory or self.looking:
            return self
        public = self.without_secrets()
        history = tuple(turn._replace(grid=turn.grid.hiding(turn.grid.face_down)) for turn in public.history)
        return public._hiding(lambda grid: grid.face_down)._replace(history=history)

    def log(self) -> tuple[Turn, ...]:
        """The turns as a page may keep them. From memory, they name no card that is still in a grid."""
        if not self.variant.from_memory or self.phase is Phase.OVER:
            return self.history
        kept = {(turn.seat, turn.slot): turn.held for turn in self.history if turn.slot is not None}.values()
        return tuple(
            turn._replace(
                held=None if turn.held in kept else turn.held,
                thrown=None if turn.thrown in kept else turn.thrown,
            )
            for turn in self.history
        )

    def _hiding(self, slots: Callable[[Grid], tuple[int, ...]]) -> "View":
        def hidden(grids: tuple[Grid, ...]) -> tuple[Grid, ...]:
            return tuple(grid.hiding(slots(grid)) for grid in grids)

        dealt = self.dealt and self.dealt._replace(grids=hidden(self.dealt.grids))
        return self._replace(grids=hidden(self.grids), dealt=dealt)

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
        slot = slot_played(self.variant, move, self.face_down)
        return slot in self.face_down and not self.variant.played_face_down

    def goes_out(self, move: Move) -> bool:
        return move == KNOCK or (self.out is None and len(self.face_down) == 1 and self.turns_up(move))

    def ends_hole(self, move: Move) -> bool:
        """Whether nobody plays again once this seat has ended its turn with `move`."""
        next_seat = (self.seat + 1) % len(self.grids)
        return self.variant.ends_hole(goes_out=self.goes_out(move), next_seat_is_out=next_seat == self.out)


def view(hole: Hole, seat: int, totals: Scores | None = None, holes_left: int = 0) -> View:
    """Every card shows once the hole is over. Without `totals` the hole stands alone."""
    to_move = seat == hole.seat
    return View(
        variant=hole.variant,
        phase=hole.phase,
        seat=seat,
        grids=tuple(_grid(hole, owner, seat) for owner in range(hole.seats)),
        discards=hole.discards,
        stock=len(hole.stock),
        held=hole.held if to_move or hole.source is Source.DISCARD else None,
        source=hole.source,
        out=hole.out,
        turns=hole.turns[seat],
        legal=legal_moves(hole) if to_move else (),
        totals=totals or (0,) * hole.seats,
        holes_left=holes_left,
        history=tuple([own if own.seat == seat else others for own, others in hole.history]),
    )


def _grid(hole: Hole, owner: int, seat: int) -> Grid:
    if hole.over:
        return Grid.showing(hole.grids[owner], hole.variant.columns)
    grid = hole.own_grid(owner)
    return grid.hiding(grid.secret) if grid.secret and owner != seat else grid
