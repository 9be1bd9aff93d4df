"""A match as it stands between presses, and how a press moves it on. No database here."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from games.bots.levels import Level, choose
from games.engine.cards import Cards
from games.engine.hole import Hole, legal_moves, play, put_back
from games.engine.match import Match, begin, next_hole
from games.engine.moves import DISCARD, IllegalMoveError, Move, Verb, parse_move
from games.engine.record import read_hole, write_hole
from games.engine.variants import Variant

FORMAT = 1
PLAYER = 0
NAMES = ("You", "Mina", "Otis", "Ravi")

# Presses that are not moves in the record.
NEXT_HOLE = "next"
PUT_BACK = "put back"
KEEP = "keep"


class Table(NamedTuple):
    match: Match
    positions: tuple[Hole, ...]  # of this hole, from the deal until now
    throwing: bool = False  # a discard is waiting for the player to choose its flip

    @property
    def position(self) -> str:
        """Names the choice that the player faces. Keep it and Put back return to the same name."""
        moves = self.match.hole.moves
        return f"{self.match.number}/{len(moves)}/{moves[-1] if moves else ''}"


def lay(variant: Variant, seats: int, length: int, deck: Cards) -> Table:
    match = begin(variant, seats, length, deck)
    return Table(match, (match.hole,))


def press(table: Table, pressed: str, level: Level, deck_for: Callable[[int], Cards]) -> Table:
    """Apply the player's press, then the computer players' replies."""
    table = _apply(table, pressed, deck_for)
    while not table.match.hole.over and table.match.hole.seat != PLAYER:
        table = _play(table, choose(level, table.match.view(table.match.hole.seat)))
    return table


def _apply(table: Table, pressed: str, deck_for: Callable[[int], Cards]) -> Table:
    match = table.match
    if pressed == NEXT_HOLE:
        if match.number == match.length:
            raise IllegalMoveError("this is the last hole")
        match = next_hole(match, deck_for(match.number + 1))
        return Table(match, (match.hole,))
    if pressed == PUT_BACK:
        return Table(match._replace(hole=put_back(match.hole)), table.positions[:-1])
    if pressed == KEEP:
        if not table.throwing:
            raise IllegalMoveError("no discard is waiting")
        return table._replace(throwing=False)
    move = parse_move(pressed)
    if table.throwing and (move.verb is not Verb.DISCARD or move.slot is None):
        raise IllegalMoveError("a discard is waiting for its flip")
    if move == DISCARD and discard_needs_flip(legal_moves(match.hole)):
        return table._replace(throwing=True)
    return _play(table, move)


def discard_needs_flip(legal: tuple[Move, ...]) -> bool:
    """Whether a discard is two presses: one to throw the card, one to choose the flip."""
    return any(move.verb is Verb.DISCARD and move.slot is not None for move in legal)


def _play(table: Table, move: Move) -> Table:
    hole = play(table.match.hole, move)
    return Table(table.match._replace(hole=hole), (*table.positions, hole))


def write_table(table: Table) -> dict[str, Any]:
    """Earlier holes leave only their scores here, so that hole 18 loads as fast as hole 1."""
    return {
        "format": FORMAT,
        "earlier": table.match.earlier,
        "hole": write_hole(table.match.hole),
        "throwing": table.throwing,
    }


def read_table(variant: Variant, seats: int, length: int, state: Mapping[str, Any]) -> Table:
    if state["format"] != FORMAT:
        raise ValueError(f"format {state['format']} is not one that this release reads")
    earlier = tuple(tuple(map(int, scores)) for scores in state["earlier"])
    if len(earlier) >= length or any(len(scores) != seats for scores in earlier):
        raise ValueError("the earlier scores do not fit the match")
    positions = tuple(read_hole(variant, seats, len(earlier) + 1, state["hole"]))
    return Table(Match(length, earlier, positions[-1]), positions, state["throwing"])
