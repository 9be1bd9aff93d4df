"""Pro at the table, where it plays for the match rather than the hole."""

from games.bots.pro.chances import chances
from games.bots.pro.values import best_move, by_move, forecast
from games.engine.moves import Move
from games.engine.view import View

# A stroke is worth this many points of per cent besides, so Pro plays on soundly once a match is decided.
PRIDE = 0.1


def choose(view: View) -> Move:
    ahead = forecast(view)
    return best_move(by_move(view, ahead, 100 * chances(view, ahead.outlook) + PRIDE * ahead.margins))
