"""The three levels of computer player."""

from enum import StrEnum

from games.bots import casual, club
from games.bots.pro import player
from games.engine.hole import Phase
from games.engine.moves import DRAW, Move
from games.engine.view import View

PATIENCE = 50  # from this turn of a hole on, a computer player turns up a card every turn


class Level(StrEnum):
    CASUAL = "casual"
    CLUB = "club"
    PRO = "pro"


_PLAYERS = {Level.CASUAL: casual.choose, Level.CLUB: club.choose, Level.PRO: player.choose}


def choose(level: Level, view: View) -> Move:
    """The same view always gets the same move."""
    if view.turns + 1 >= PATIENCE:
        if view.phase is Phase.DRAW:
            return DRAW
        view = view._replace(legal=tuple(filter(view.turns_up, view.legal)))
    return _PLAYERS[level](view)
