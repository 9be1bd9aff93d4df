"""How a press moves the table on, and how the computer replies. No database here."""

from collections.abc import Callable, Collection, Mapping

from games.bots.levels import Level, choose, on_offer
from games.engine.cards import Cards
from games.engine.hole import play, put_back
from games.engine.match import next_hole
from games.engine.moves import DISCARD, DISCARDS, FLIPS, IllegalMoveError, Move, Verb, parse_move
from games.engine.view import View
from games.play.state import EarlyFlip, Table, turns_through

STAND_IN = Level.CLUB  # plays for a person who has left, or who keeps the others waiting

# Presses that are not moves in the record.
NEXT_HOLE = "next"
PUT_BACK = "put back"
KEEP = "keep"
THROW = "throw"  # discards, and opens the choice of a card to turn up


class OutOfTurnError(IllegalMoveError):
    """It is another seat's turn."""


def moves_on_offer(view: View, awaiting_flip: bool) -> list[Move]:
    """The moves that get a button. `discard N` takes two presses: `flip_opener`, and the card to turn up."""
    if awaiting_flip:
        return [move for move in view.legal if move.verb is Verb.DISCARD]
    at_once = [move for move in view.legal if move not in DISCARDS]
    return [*at_once, DISCARD] if flip_opener(view) == str(DISCARD) else at_once


def flip_opener(view: View) -> str | None:
    """The first of those two presses, if a discard can be followed by a choice."""
    if not any(move in DISCARDS for move in view.legal):
        return None
    return THROW if view.variant.may_flip else str(DISCARD)


def opens_flip(view: View, pressed: str | None) -> bool:
    opener = flip_opener(view)
    return opener is not None and pressed in (opener, THROW)


def press(table: Table, seat: int, pressed: str, *, must_be_on_offer: bool = False) -> Table:
    """With no computer to end a long hole, a move `must_be_on_offer` as well as legal."""
    match = table.match
    if not (table.turn_of(seat) or match.over):
        raise OutOfTurnError(f"it is not seat {seat}'s turn")
    if pressed == NEXT_HOLE:
        if match.over or not match.hole.over:
            raise IllegalMoveError("the next hole cannot be dealt now")
        return table._replace(ready=(*table.ready, seat))
    if pressed == PUT_BACK:
        return table._replace(match=match._replace(hole=put_back(match.hole)))
    if pressed == KEEP:
        if not table.awaiting_flip:
            raise IllegalMoveError("no discard is waiting")
        return table._replace(awaiting_flip=False)
    view = on_offer(table.view(seat)) if must_be_on_offer else table.view(seat)
    if opens_flip(view, pressed) and not table.awaiting_flip:
        return table._replace(awaiting_flip=True)
    if pressed == THROW:
        raise IllegalMoveError("no card can be thrown now")
    move = parse_move(pressed)
    if move not in view.legal:
        raise IllegalMoveError(f"'{move}' cannot be played now")
    if table.awaiting_flip and move not in moves_on_offer(view, awaiting_flip=True):
        raise IllegalMoveError("a discard is waiting for its flip")
    return _play(table, seat, move)


def play_stand_in(table: Table, seat: int) -> Table:
    """The rest of the seat's turn, its opening flips, or its Next Hole."""
    if table.match.hole.over:
        return press(table, seat, NEXT_HOLE)
    turn = table.turn_of(seat)
    while turn and table.turn_of(seat) == turn:
        table = _play(table, seat, choose(STAND_IN, table.view(seat)), by_stand_in=True)
    return table


def play_computers(table: Table, computers: Mapping[int, Level], stand_ins: Collection[int] = ()) -> Table:
    """Plays until it is a person's turn, or the hole is over. `stand_ins` are among the `computers`."""
    while (seat := table.to_move) is not None and seat in computers:
        table = _play(table, seat, choose(computers[seat], table.view(seat)), by_stand_in=seat in stand_ins)
    return table


def deal_if_ready(table: Table, computers: Collection[int], deck_for: Callable[[int], Cards]) -> Table:
    """The next hole, once every person has pressed Next Hole."""
    match = table.match
    if table.ready and len({*table.ready, *computers}) == match.hole.seats:
        return Table(next_hole(match, deck_for(match.number + 1)))
    return table


def _play(table: Table, seat: int, move: Move, by_stand_in: bool = False) -> Table:
    if seat != table.to_move:
        assert move.slot is not None
        return table._replace(early_flips=(*table.early_flips, EarlyFlip(seat, move.slot, by_stand_in)))
    hole = play(table.match.hole, move)
    stand_in_moves = table.stand_in_moves + (len(hole.moves) - 1,) * by_stand_in
    table = table._replace(
        match=table.match._replace(hole=hole),
        made_turns=table.made_turns + turns_through((table.match.hole, hole), stand_in_moves),
        awaiting_flip=False,
        stand_in_moves=stand_in_moves,
    )
    for flip in table.early_flips:
        if flip.seat == hole.seat:
            rest = tuple(other for other in table.early_flips if other != flip)
            return _play(table._replace(early_flips=rest), flip.seat, FLIPS[flip.slot], flip.by_stand_in)
    return table
