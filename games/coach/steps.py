"""A finished hole as a list of moves, a turn to a line."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from games.coach.decisions import PastHole
from games.engine.hole import Hole, Phase
from games.engine.moves import DRAW, Verb
from games.engine.turns import turn
from games.play.point_of_view import PointOfView
from games.table.drawing import rank_face
from games.table.narration import mover


class ListedMove(NamedTuple):
    number: int  # from 1
    words: str
    grade: str


class ListedTurn(NamedTuple):
    name: str
    own: bool
    moves: list[ListedMove]  # picking a card up and placing it, or one opening flip


def listed_turns(pov: PointOfView, hole: PastHole) -> Iterator[ListedTurn]:
    moves = []
    for number, (before, after) in enumerate(pairwise(hole.positions), start=1):
        verdict = hole.verdict(number)
        moves.append(ListedMove(number, _in_short(before, after), verdict.grade if verdict else ""))
        if before.phase is not Phase.DRAW:
            yield ListedTurn(mover_at(pov, hole, number), before.seat == hole.seat, moves)
            moves = []


def mover_at(pov: PointOfView, hole: PastHole, move: int) -> str:
    return mover(pov.names[hole.positions[move - 1].seat], move - 1 in hole.stand_in_moves)


def _in_short(before: Hole, after: Hole) -> str:
    if before.phase is Phase.DRAW:
        return "Draw" if after.moves[-1] == DRAW else f"Take {rank_face(before.discards[-1].rank)}"
    made = turn(before, after)
    held, thrown, shown = (
        rank_face(card.rank) if card else "" for card in (made.held, made.thrown, made.shown)
    )
    if made.move.verb is Verb.SWAP:
        return f"Swap {held} for {thrown}"
    return f"Discard {held}" if held else f"Turn up {shown}"
