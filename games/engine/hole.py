"""One hole: the true state of the table, and how a move changes it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, TypeVar

from games.engine.cards import Card, Cards, Shuffle, shuffled
from games.engine.moves import DISCARD, DISCARDS, DRAW, FLIPS, SWAPS, TAKE, IllegalMoveError, Move, Verb
from games.engine.scoring import out_penalty, score
from games.engine.variants import Variant

T = TypeVar("T")


class Phase(StrEnum):
    SETUP = "setup"
    DRAW = "draw"
    PLACE = "place"
    OVER = "over"


class Source(StrEnum):
    STOCK = "stock"
    DISCARD = "discard"


class Hole(NamedTuple):
    """Holds the hidden cards: whatever plays or is shown gets a `View` instead."""

    variant: Variant
    leader: int
    grids: tuple[Cards, ...]
    face_down: tuple[tuple[int, ...], ...]  # each seat's slots, in order
    stock: Cards  # top first
    discards: Cards  # top last
    phase: Phase
    seat: int
    turns: tuple[int, ...]  # finished, by seat
    # The shuffles and the moves are all that a replay needs.
    deck: Cards
    reshuffles: tuple[Cards, ...] = ()
    moves: tuple[Move, ...] = ()
    held: Card | None = None
    source: Source | None = None
    out: int | None = None

    @property
    def seats(self) -> int:
        return len(self.grids)

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def scores(self) -> tuple[int, ...]:
        """With any bonus and penalty."""
        if not self.over:
            raise ValueError("a hole has no scores until it is over")
        totals = [score(self.variant, grid).total for grid in self.grids]
        if self.out is not None:
            totals[self.out] += out_penalty(self.variant, totals, self.out)
        return tuple(totals)

    def __repr__(self) -> str:
        # Keeps the hidden cards out of logs and tracebacks.
        return f"<Hole of {self.variant.name} after {len(self.moves)} moves>"


def deal(variant: Variant, seats: int, number: int, deck: Cards) -> Hole:
    """Deal hole `number`, counted from 1. The first turn moves one seat along with each hole."""
    size, leader = variant.slots, (number - 1) % seats
    return Hole(
        variant=variant,
        leader=leader,
        grids=tuple(deck[seat * size : (seat + 1) * size] for seat in range(seats)),
        face_down=(tuple(range(variant.dealt_face_up, size)),) * seats,
        discards=(deck[seats * size],),
        stock=deck[seats * size + 1 :],
        phase=Phase.SETUP if variant.opening_flips else Phase.DRAW,
        seat=0 if variant.opening_flips else leader,
        turns=(0,) * seats,
        deck=deck,
    )


def moves_for(
    variant: Variant, phase: Phase, source: Source | None, face_down: Sequence[int]
) -> tuple[Move, ...]:
    """What the seat to move may do. It depends on no hidden card."""
    if phase is Phase.DRAW:
        return DRAW, TAKE
    if phase is Phase.SETUP:
        return tuple(FLIPS[slot] for slot in face_down)
    if phase is Phase.OVER:
        return ()
    swaps = SWAPS[: variant.slots]
    if source is Source.DISCARD:
        return swaps
    if not variant.chooses_flip or (variant.must_flip and len(face_down) <= 1):
        return *swaps, DISCARD
    with_a_flip = (*swaps, *(DISCARDS[slot] for slot in face_down))
    return (*with_a_flip, DISCARD) if variant.may_flip else with_a_flip


def legal_moves(hole: Hole) -> tuple[Move, ...]:
    return moves_for(hole.variant, hole.phase, hole.source, hole.face_down[hole.seat])


def slot_played(variant: Variant, move: Move, face_down: Sequence[int]) -> int | None:
    """The slot that a flip, swap or discard leaves face up, if any."""
    if move == DISCARD and variant.must_flip and not variant.chooses_flip:
        return face_down[0]
    return move.slot


def play(hole: Hole, move: Move, shuffle: Shuffle = shuffled) -> Hole:
    """Return the hole after `move`. `shuffle` makes a new stock if the old one runs out."""
    if move not in legal_moves(hole):
        raise IllegalMoveError(f"'{move}' cannot be played now")
    moves = (*hole.moves, move)
    if move == DRAW:
        return hole._replace(
            moves=moves, phase=Phase.PLACE, source=Source.STOCK, held=hole.stock[0], stock=hole.stock[1:]
        )
    if move == TAKE:
        *rest, top = hole.discards
        return hole._replace(
            moves=moves, phase=Phase.PLACE, source=Source.DISCARD, held=top, discards=tuple(rest)
        )
    slot = slot_played(hole.variant, move, hole.face_down[hole.seat])
    still_down = tuple(down for down in hole.face_down[hole.seat] if down != slot)
    hole = hole._replace(moves=moves, face_down=_put(hole.face_down, hole.seat, still_down))
    if move.verb is Verb.FLIP:
        return _after_flip(hole)
    return _next_turn(_place(hole, move), shuffle)


def put_back(hole: Hole) -> Hole:
    """Undo a take. It revealed nothing, so it leaves no trace in the record."""
    if hole.held is None or hole.source is not Source.DISCARD:
        raise IllegalMoveError("only a card taken from the discard pile can be put back")
    return hole._replace(
        moves=hole.moves[:-1], phase=Phase.DRAW, source=None, held=None, discards=(*hole.discards, hole.held)
    )


def _after_flip(hole: Hole) -> Hole:
    face_up = hole.variant.slots - len(hole.face_down[hole.seat])
    if face_up < hole.variant.dealt_face_up + hole.variant.opening_flips:
        return hole
    if hole.seat + 1 < hole.seats:
        return hole._replace(seat=hole.seat + 1)
    return hole._replace(phase=Phase.DRAW, seat=hole.leader)


def _place(hole: Hole, move: Move) -> Hole:
    assert hole.held is not None
    grid, thrown = hole.grids[hole.seat], hole.held
    if move.verb is Verb.SWAP and move.slot is not None:
        grid, thrown = _put(grid, move.slot, hole.held), grid[move.slot]
    goes_out = hole.out is None and not hole.face_down[hole.seat]
    return hole._replace(
        grids=_put(hole.grids, hole.seat, grid),
        discards=(*hole.discards, thrown),
        held=None,
        source=None,
        turns=_put(hole.turns, hole.seat, hole.turns[hole.seat] + 1),
        out=hole.seat if goes_out else hole.out,
    )


def _next_turn(hole: Hole, shuffle: Shuffle) -> Hole:
    seat = (hole.seat + 1) % hole.seats
    if hole.variant.ends_hole(all_face_up=not hole.face_down[hole.seat], next_seat_is_out=seat == hole.out):
        return hole._replace(phase=Phase.OVER)
    if not hole.stock:
        stock = shuffle(hole.discards[:-1])
        hole = hole._replace(stock=stock, discards=hole.discards[-1:], reshuffles=(*hole.reshuffles, stock))
    return hole._replace(phase=Phase.DRAW, seat=seat)


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
