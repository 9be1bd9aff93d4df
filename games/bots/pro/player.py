"""Pro at the table, where it plays for the match rather than the hole."""

from games.bots.pro.chances import chances
from games.bots.pro.values import best_move, by_move, forecast
from games.engine.moves import Move
from games.engine.view import View

# Pro picks the move with the best chance of winning the match, in per cent, plus this much for each
# point of expected margin. Without the margin it would play at random once a match was decided.
MARGIN_WEIGHT = 0.1


def choose(view: View) -> Move:
    ahead = forecast(view)
    return best_move(by_move(view, ahead, 100 * chances(view, ahead.outlook) + MARGIN_WEIGHT * ahead.margins))
