"""How a press moves the table on, and how the computer replies. No database here."""

from collections.abc import Callable, Mapping

from games.bots.levels import Level, choose
from games.engine.cards import Cards
from games.engine.hole import play, put_back
from games.engine.match import next_hole
from games.engine.moves import DISCARD, DISCARDS, IllegalMoveError, Move, Verb, parse_move
from games.engine.view import View
from games.play.state import Table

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


def press(table: Table, seat: int, pressed: str, deck_for: Callable[[int], Cards]) -> Table:
    match = table.match
    if table.to_move not in (seat, None):
        raise OutOfTurnError(f"it is not seat {seat}'s turn")
    if pressed == NEXT_HOLE:
        if match.number == match.length:
            raise IllegalMoveError("this is the last hole")
        return Table.dealt(next_hole(match, deck_for(match.number + 1)))
    if pressed == PUT_BACK:
        return Table(match._replace(hole=put_back(match.hole)), table.positions[:-1])
    if pressed == KEEP:
        if not table.awaiting_flip:
            raise IllegalMoveError("no discard is waiting")
        return table._replace(awaiting_flip=False)
    view = match.view(seat)
    if opens_flip(view, pressed) and not table.awaiting_flip:
        return table._replace(awaiting_flip=True)
    if pressed == THROW:
        raise IllegalMoveError("no card can be thrown now")
    move = parse_move(pressed)
    if table.awaiting_flip and move not in moves_on_offer(view, awaiting_flip=True):
        raise IllegalMoveError("a discard is waiting for its flip")
    return _play(table, move)


def play_computers(table: Table, computers: Mapping[int, Level]) -> Table:
    """Plays until it is a person's turn, or the hole is over."""
    while (seat := table.to_move) is not None and seat in computers:
        table = _play(table, choose(computers[seat], table.match.view(seat)))
    return table


def _play(table: Table, move: Move) -> Table:
    hole = play(table.match.hole, move)
    return Table(table.match._replace(hole=hole), (*table.positions, hole))
