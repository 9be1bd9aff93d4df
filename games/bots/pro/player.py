"""Pro at the table, where it plays for the match rather than the hole."""

from functools import lru_cache

from games.bots.patterns import stakes
from games.bots.pro.arrays import Floats
from games.bots.pro.chances import chances
from games.bots.pro.options import TAKEN
from games.bots.pro.values import best_move, by_move, forecast, start_of_turn
from games.engine.moves import KNOCK, Move, Phase
from games.engine.results import MatchScore
from games.engine.view import View

# Pro picks the move with the best chance of winning the match, in per cent, plus this much for each
# point of expected margin. Without the margin it would play at random once a match was decided.
MARGIN_WEIGHT = 0.1
# A knock gives the others a free turn, so equals would wait for each other all evening. With each turn past
# a long hole's, Pro likes a knock better by this many points.
IMPATIENCE, LONG_HOLE = 0.1, 10


def choose(view: View) -> Move:
    if view.phase is Phase.SETUP and view.variant.lines == "columns" and not any(view.grid):
        return view.legal[0]  # they are all alike
    start = start_of_turn(view)
    return best_move(by_move(view, forecast(start, playing=True), _worth(start)))


def impatience(view: View) -> float:
    return IMPATIENCE * max(0, view.turns - LONG_HOLE) * stakes(view.variant)


@lru_cache(maxsize=16)  # for both moves of a turn
def _worth(start: View) -> Floats:
    ahead = forecast(start, playing=True)
    outlook = ahead.outlook.copy()
    if KNOCK in start.legal:
        outlook[TAKEN, -1, 0] += impatience(start)
    score = MatchScore(start.totals, start.holes_left)
    return 100 * chances(start, outlook, score) + MARGIN_WEIGHT * outlook[..., 0]
