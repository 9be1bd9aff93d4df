"""One hole: the true state of the table, and how a move changes it."""

from typing import NamedTuple, TypeVar

from games.engine.cards import Card, Cards, Shuffle, shuffled
from games.engine.grids import Grid
from games.engine.moves import (
    DRAW,
    KNOCK,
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
from games.engine.turns import Turn
from games.engine.variants import Variant

T = TypeVar("T")


class Hole(NamedTuple):
    """Holds the hidden cards: whatever plays or is shown gets a `View` instead."""

    variant: Variant
    leader: int
    grids: tuple[Cards, ...]
    face_down: tuple[tuple[int, ...], ...]  # each seat's slots, in order
    secret: tuple[tuple[int, ...], ...]  # those of them that only their owner has seen
    exposed: tuple[tuple[int, ...], ...]  # those that everyone saw going in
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
    history: tuple[tuple[Turn, Turn], ...] = ()  # each turn as its own seat saw it, and as the others did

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

    @property
    def last_turn(self) -> Turn:
        """As its own seat saw it."""
        return self.history[-1][0]

    def own_grid(self, seat: int) -> Grid:
        """As its owner knows it during play."""
        face_down, secret, exposed = self.face_down[seat], self.secret[seat], self.exposed[seat]
        known: list[Card | None] = list(self.grids[seat])
        for slot in face_down:
            if slot not in secret and slot not in exposed:
                known[slot] = None
        return Grid(tuple(known), face_down, self.variant.columns, secret, exposed)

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
        secret=(variant.looked_at,) * seats,
        exposed=((),) * seats,
        discards=(deck[seats * size],),
        stock=deck[seats * size + 1 :],
        phase=Phase.SETUP if variant.opening_flips else Phase.DRAW,
        seat=0 if variant.opening_flips else leader,
        turns=(0,) * seats,
        deck=deck,
    )


def legal_moves(hole: Hole) -> tuple[Move, ...]:
    return moves_for(hole.variant, hole.phase, hole.source, hole.face_down[hole.seat], hole.out)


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
    slot = slot_played(hole.variant, move, hole.face_down[hole.seat])
    after = _seen(hole._replace(moves=moves), slot)
    after = _after_flip(after) if move.verb is Verb.FLIP else _end_turn(after, move)
    if not (after.stock or after.over):
        after = _reshuffle(after, shuffle)
    turn = _turn(hole, after, slot)
    return after._replace(history=(*hole.history, (turn, turn.as_others_saw())))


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


def _seen(hole: Hole, slot: int | None) -> Hole:
    """Who knows the card in a slot that has just been played."""
    if slot is None:
        return hole
    seat = hole.seat
    if not hole.variant.played_face_down:
        return hole._replace(face_down=_without(hole.face_down, seat, slot))
    if hole.source is Source.DISCARD:
        return hole._replace(
            exposed=_with(hole.exposed, seat, slot), secret=_without(hole.secret, seat, slot)
        )
    return hole._replace(secret=_with(hole.secret, seat, slot), exposed=_without(hole.exposed, seat, slot))


def _end_turn(hole: Hole, move: Move) -> Hole:
    seat, next_seat = hole.seat, (hole.seat + 1) % hole.seats
    grid, thrown = hole.grids[seat], hole.held
    if move.verb is Verb.SWAP and move.slot is not None and hole.held:
        grid, thrown = _put(grid, move.slot, hole.held), grid[move.slot]
    goes_out = hole.out is None and (move == KNOCK or not hole.face_down[seat])
    out = seat if goes_out else hole.out
    over = hole.variant.ends_hole(goes_out=goes_out, next_seat_is_out=next_seat == out)
    return hole._replace(
        grids=_put(hole.grids, seat, grid),
        discards=(*hole.discards, thrown) if thrown else hole.discards,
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


def _turn(before: Hole, after: Hole, slot: int | None) -> Turn:
    return Turn(
        number=len(before.moves),
        seat=before.seat,
        move=after.moves[-1],
        source=before.source,
        held=before.held,
        beneath=before.discards[-1] if before.discards else None,
        stock=len(before.stock),
        thrown=after.discards[-1] if before.held else None,
        slot=slot,
        grid=after.own_grid(before.seat),
        goes_out=after.out != before.out,
        reshuffles=len(after.reshuffles) > len(before.reshuffles),
    )


def _with(by_seat: tuple[tuple[int, ...], ...], seat: int, slot: int) -> tuple[tuple[int, ...], ...]:
    return _put(by_seat, seat, tuple(sorted({*by_seat[seat], slot})))


def _without(by_seat: tuple[tuple[int, ...], ...], seat: int, slot: int) -> tuple[tuple[int, ...], ...]:
    return _put(by_seat, seat, tuple(each for each in by_seat[seat] if each != slot))


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
