"""The three levels of computer player."""

from enum import StrEnum

from games.bots import casual, club
from games.engine.moves import DRAW, KNOCK, Move, Phase
from games.engine.view import View


class Level(StrEnum):
    CASUAL = "casual"
    CLUB = "club"
    PRO = "pro"


def choose(level: Level, view: View) -> Move:
    """The same view always gets the same move."""
    if view.phase is Phase.DRAW and view.must_turn_up:
        return DRAW
    if view.must_knock:
        return KNOCK
    view = view.on_offer()
    if level is Level.PRO:
        from games.bots.pro import player  # only Pro needs numpy, which is slow to load

        return player.choose(view)
    return club.choose(view) if level is Level.CLUB else casual.choose(view)
