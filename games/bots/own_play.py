"""How much of a hole a person played for themselves, and what the rest might have cost them.

Someone who takes a hint, leaves or lets the clock run at each hard move would be judged only on easy ones.
So the move at which they stop counts as what it would have cost Casual or Club.
"""

from collections.abc import Collection
from typing import NamedTuple

from games.bots.levels import Level, choose
from games.bots.weighing import weigh
from games.engine.hole import Hole
from games.engine.moves import Move
from games.engine.record import positions
from games.engine.view import View, view

MOVES_FOR_EACH_CARD = 2  # of a grid, roughly, in a whole hole
MOSTLY = 0.25  # the share that half of a hole's moves have, above which a stand-in has only filled in
TIMING_OUT = 2.0  # points at the least, since the hole still counts in full


class OwnPlay(NamedTuple):
    share: float  # of a whole hole
    dodged: float  # points


def own_play(hole: Hole, seat: int, hinted: Collection[int], stood_in: Collection[int]) -> OwnPlay:
    """Given the moves that had a hint, and the stand-in's. The hole may have been left part-way."""
    aided = {*hinted, *stood_in}
    before = positions(hole)
    moves = [move for move, position in enumerate(before) if position.seat == seat and not position.over]
    unaided = [move not in aided and move < len(hole.moves) for move in moves]
    stops = [move for move, was, now in zip(moves[1:], unaided, unaided[1:], strict=False) if was and not now]
    whole = len(moves) if hole.over else max(len(moves), MOVES_FOR_EACH_CARD * hole.variant.slots)
    dodged = sum(max(_at_stake(view(before[move], seat)), TIMING_OUT * (move in stood_in)) for move in stops)
    played = max(1, sum(unaided) + len(stops)) / max(1, whole)
    # A hole's later moves cost more than its first, and they are the ones that a person who stops misses.
    return OwnPlay(played**2, round(dodged, 2))


def usual_moves(seen: View) -> list[Move]:
    """The more that these lose, the harder the move."""
    return [choose(level, seen) for level in (Level.CASUAL, Level.CLUB)]


def _at_stake(seen: View) -> float:
    return max(map(weigh(seen).lost, usual_moves(seen)))
