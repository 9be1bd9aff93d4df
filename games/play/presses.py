"""How a press moves the table on, and how the computer replies. No database here."""

from collections.abc import Callable, Mapping, Sequence

from games.bots.levels import Level, choose
from games.engine.cards import Cards
from games.engine.hole import legal_moves, play, put_back
from games.engine.match import next_hole
from games.engine.moves import DISCARD, DISCARDS, IllegalMoveError, Move, parse_move
from games.play.state import Table

# Presses that are not moves in the record.
NEXT_HOLE = "next"
PUT_BACK = "put back"
KEEP = "keep"


class OutOfTurnError(IllegalMoveError):
    """It is another seat's turn."""


def moves_on_offer(legal: Sequence[Move], awaiting_flip: bool) -> list[Move]:
    """The moves that get a button. `discard N` takes two presses: Discard, and then the card to turn up."""
    flips = [move for move in legal if move in DISCARDS]
    if awaiting_flip:
        return flips
    return [move for move in legal if move not in flips] + ([DISCARD] if flips else [])


def leads_to_flip(move: Move, legal: Sequence[Move]) -> bool:
    """Whether `move` is the first of those two presses."""
    return move not in legal and move in moves_on_offer(legal, awaiting_flip=False)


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
    move, legal = parse_move(pressed), legal_moves(match.hole)
    if table.awaiting_flip and move not in moves_on_offer(legal, awaiting_flip=True):
        raise IllegalMoveError("a discard is waiting for its flip")
    if leads_to_flip(move, legal):
        return table._replace(awaiting_flip=True)
    return _play(table, move)


def play_computers(table: Table, computers: Mapping[int, Level]) -> Table:
    """Plays until it is a person's turn, or the hole is over."""
    while (seat := table.to_move) is not None and seat in computers:
        table = _play(table, choose(computers[seat], table.match.view(seat)))
    return table


def _play(table: Table, move: Move) -> Table:
    hole = play(table.match.hole, move)
    return Table(table.match._replace(hole=hole), (*table.positions, hole))
