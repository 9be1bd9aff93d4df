"""One hole: the true state of the table, and how a move changes it."""

from typing import NamedTuple, TypeVar

from games.engine.cards import Card, Cards, Shuffle, shuffled
from games.engine.moves import (
    DRAW,
    TAKE,
    IllegalMoveError,
    Move,
    Phase,
    Source,
    Verb,
    moves_for,
    slot_played,
)
from games.engine.scoring import out_penalty, score
from games.engine.variants import Variant

T = TypeVar("T")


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
        return f"<Hole of {self.variant.key!r} after {len(self.moves)} moves>"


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


def legal_moves(hole: Hole) -> tuple[Move, ...]:
    return moves_for(hole.variant, hole.phase, hole.source, hole.face_down[hole.seat])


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
        top, rest = hole.discards[-1], hole.discards[:-1]
        return hole._replace(moves=moves, phase=Phase.PLACE, source=Source.DISCARD, held=top, discards=rest)
    down = hole.face_down[hole.seat]
    slot = slot_played(hole.variant, move, down)
    face_down = _put(hole.face_down, hole.seat, tuple(each for each in down if each != slot))
    if move.verb is Verb.FLIP:
        return _after_flip(hole._replace(moves=moves, face_down=face_down))
    hole = _place(hole, moves, face_down)
    return hole if hole.stock or hole.over else _reshuffle(hole, shuffle)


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


def _place(hole: Hole, moves: tuple[Move, ...], face_down: tuple[tuple[int, ...], ...]) -> Hole:
    """Ends the turn with the last of `moves`."""
    assert hole.held is not None
    move, seat, next_seat = moves[-1], hole.seat, (hole.seat + 1) % hole.seats
    grid, thrown = hole.grids[seat], hole.held
    if move.verb is Verb.SWAP and move.slot is not None:
        grid, thrown = _put(grid, move.slot, hole.held), grid[move.slot]
    out = seat if hole.out is None and not face_down[seat] else hole.out
    over = hole.variant.ends_hole(all_face_up=not face_down[seat], next_seat_is_out=next_seat == out)
    return hole._replace(
        moves=moves,
        face_down=face_down,
        grids=_put(hole.grids, seat, grid),
        discards=(*hole.discards, thrown),
        held=None,
        source=None,
        turns=_put(hole.turns, seat, hole.turns[seat] + 1),
        out=out,
        phase=Phase.OVER if over else Phase.DRAW,
        seat=seat if over else next_seat,
    )


def _reshuffle(hole: Hole, shuffle: Shuffle) -> Hole:
    stock = shuffle(hole.discards[:-1])
    return hole._replace(stock=stock, discards=hole.discards[-1:], reshuffles=(*hole.reshuffles, stock))


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
