"""A finished hole as a list of moves, a turn to a line."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from games.bots.review import Grade
from games.coach.decisions import PastHole
from games.engine.cards import Card
from games.engine.hole import Hole
from games.engine.moves import DRAW
from games.words.analysis import pick_up_in_short, turn_in_short
from games.words.names import Name
from games.words.turns import mover


class ListedMove(NamedTuple):
    number: int  # from 1
    words: str
    grade: Grade | None


class ListedTurn(NamedTuple):
    name: Name
    own: bool
    moves: list[ListedMove]  # picking a card up and placing it, a knock, or one opening flip


def listed_turns(names: Sequence[Name], hole: PastHole) -> Iterator[ListedTurn]:
    moves = []
    for number, (before, after) in enumerate(pairwise(hole.positions), start=1):
        verdict = hole.verdict(number)
        moves.append(ListedMove(number, _in_short(before, after), verdict.grade if verdict else None))
        if not after.held:
            yield ListedTurn(mover_at(names, hole, number), before.seat == hole.seat, moves)
            moves = []


def mover_at(names: Sequence[Name], hole: PastHole, move: int) -> Name:
    return mover(names[hole.positions[move - 1].seat], move - 1 in hole.stand_in_moves)


def taken_between(before: Hole, after: Hole) -> Card | None:
    """From the pile. None for a draw."""
    return None if after.moves[-1] == DRAW else before.discards[-1]


def _in_short(before: Hole, after: Hole) -> str:
    if after.held:
        return pick_up_in_short(taken_between(before, after))
    return turn_in_short(after.last_turn)
