"""How a press moves a table on."""

from collections.abc import Callable, Collection

from games.engine.cards import Cards
from games.engine.hole import play, put_back
from games.engine.moves import DISCARD, DISCARDS, FLIPS, IllegalMoveError, Move, Verb, parse_move
from games.engine.table import EarlyFlip, Table, next_hole
from games.engine.view import View

# Presses that are not moves in the record.
NEXT_HOLE = "next"
PUT_BACK = "put back"
KEEP = "keep"
THROW = "throw"  # discards, and opens the choice of a card to turn up
READY = "ready"  # says that a passed device has arrived, or ends the opening look


class OutOfTurnError(IllegalMoveError):
    """It is another seat's turn."""


def moves_on_offer(view: View) -> list[Move]:
    """The moves that get a button. `discard N` takes two presses: `flip_opener`, and the card to turn up."""
    if view.awaiting_flip:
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


def press(
    table: Table, seat: int, pressed: str, *, must_be_on_offer: bool = False, shares_device: bool = False
) -> Table:
    """With no computer to end a long hole, a move `must_be_on_offer` as well as legal."""
    if not (table.turn_of(seat) or table.over):
        raise OutOfTurnError(f"it is not seat {seat}'s turn")
    if shares_device and table.awaits_hand_over(seat):
        return _hand_over(table, seat, pressed)
    if pressed == READY:
        if not table.looking:
            raise IllegalMoveError("the table is not waiting for that")
        return finish_looking(table, [seat])
    if pressed == NEXT_HOLE:
        if table.over or not table.hole.over:
            raise IllegalMoveError("the next hole cannot be dealt now")
        return table._replace(ready=(*table.ready, seat))
    if pressed == PUT_BACK:
        return table._replace(hole=put_back(table.hole))
    if pressed == KEEP:
        if not table.awaiting_flip:
            raise IllegalMoveError("no discard is waiting")
        return table._replace(awaiting_flip=False)
    view = table.view(seat).on_offer() if must_be_on_offer else table.view(seat)
    if opens_flip(view, pressed) and not table.awaiting_flip:
        return table._replace(awaiting_flip=True)
    if pressed == THROW:
        raise IllegalMoveError("no card can be thrown now")
    move = parse_move(pressed)
    if move not in view.legal:
        raise IllegalMoveError(f"'{move}' cannot be played now")
    if table.awaiting_flip and move not in moves_on_offer(view):
        raise IllegalMoveError("a discard is waiting for its flip")
    return play_move(table, seat, move)


def _hand_over(table: Table, seat: int, pressed: str) -> Table:
    if pressed != READY:
        raise IllegalMoveError(f"seat {seat} has yet to say that it has the device")
    holding = dict(table.holding) | {seat: table.turn_of(seat) or ""}
    return table._replace(holding=tuple(holding.items()))


def finish_looking(table: Table, seats: Collection[int]) -> Table:
    if not table.looking or set(seats) <= set(table.looked):
        return table
    return table._replace(looked=tuple(sorted({*table.looked, *seats})))


def deal_if_ready(table: Table, computers: Collection[int], deck_for: Callable[[int], Cards]) -> Table:
    """The next hole, once every person has pressed Next Hole."""
    if table.ready and len({*table.ready, *computers}) == table.hole.seats:
        return next_hole(table, deck_for(table.number + 1))
    return table


def play_move(table: Table, seat: int, move: Move, by_stand_in: bool = False) -> Table:
    if seat != table.to_move:
        assert move.slot is not None
        return table._replace(early_flips=(*table.early_flips, EarlyFlip(seat, move.slot, by_stand_in)))
    hole = play(table.hole, move)
    stand_in_moves = table.stand_in_moves + (len(hole.moves) - 1,) * by_stand_in
    table = table._replace(hole=hole, awaiting_flip=False, stand_in_moves=stand_in_moves)
    for flip in table.early_flips:
        if flip.seat == hole.seat:
            rest = tuple(other for other in table.early_flips if other != flip)
            return play_move(table._replace(early_flips=rest), flip.seat, FLIPS[flip.slot], flip.by_stand_in)
    return table
