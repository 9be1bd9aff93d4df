"""A finished hole as a list of moves, a turn to a line."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from games.coach.decisions import PastHole
from games.engine.hole import Hole
from games.engine.moves import DRAW, Phase, Verb
from games.engine.view import turn_between
from games.table.drawing.cards import rank_face
from games.table.viewers import Viewer
from games.words.names import Name
from games.words.turns import mover


class ListedMove(NamedTuple):
    number: int  # from 1
    words: str
    grade: str


class ListedTurn(NamedTuple):
    name: Name
    own: bool
    moves: list[ListedMove]  # picking a card up and placing it, or one opening flip


def listed_turns(viewer: Viewer, hole: PastHole) -> Iterator[ListedTurn]:
    moves = []
    for number, (before, after) in enumerate(pairwise(hole.positions), start=1):
        verdict = hole.verdict(number)
        moves.append(ListedMove(number, _in_short(before, after), verdict.grade if verdict else ""))
        if before.phase is not Phase.DRAW:
            yield ListedTurn(mover_at(viewer, hole, number), before.seat == hole.seat, moves)
            moves = []


def mover_at(viewer: Viewer, hole: PastHole, move: int) -> Name:
    return mover(viewer.names[hole.positions[move - 1].seat], move - 1 in hole.stand_in_moves)


def _in_short(before: Hole, after: Hole) -> str:
    if before.phase is Phase.DRAW:
        return "Draw" if after.moves[-1] == DRAW else f"Take {rank_face(before.discards[-1].rank)}"
    made = turn_between(before, after)
    held, thrown, shown = (
        rank_face(card.rank) if card else "" for card in (made.held, made.thrown, made.shown)
    )
    if made.move.verb is Verb.SWAP:
        return f"Swap {held} for {thrown}"
    return f"Discard {held}" if held else f"Turn up {shown}"
