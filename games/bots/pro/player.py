"""Pro at the table."""

from games.bots.pro.values import best_move, move_values
from games.engine.moves import Move
from games.engine.view import View


def choose(view: View) -> Move:
    return best_move(move_values(view))
