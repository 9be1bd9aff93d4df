"""The three levels of computer player."""

from enum import StrEnum

from games.bots import casual, club
from games.engine.hole import Phase
from games.engine.moves import DRAW, Move
from games.engine.view import View

# From this turn of a hole on, the site plays or offers only moves that turn up a card, so that the hole ends.
FORCED_FLIPS_FROM = 50
PATIENCE = FORCED_FLIPS_FROM  # its name in release 1.0


class Level(StrEnum):
    CASUAL = "casual"
    CLUB = "club"
    PRO = "pro"


def must_turn_up(view: View) -> bool:
    return view.turns + 1 >= FORCED_FLIPS_FROM


def on_offer(view: View) -> View:
    """The view without the moves that the site no longer plays or offers."""
    if view.phase is Phase.PLACE and must_turn_up(view):
        return view._replace(legal=tuple(filter(view.turns_up, view.legal)))
    return view


def choose(level: Level, view: View) -> Move:
    """The same view always gets the same move."""
    if view.phase is Phase.DRAW and must_turn_up(view):
        return DRAW
    view = on_offer(view)
    if level is Level.PRO:
        from games.bots.pro import player  # only Pro needs numpy, which is slow to load

        return player.choose(view)
    return club.choose(view) if level is Level.CLUB else casual.choose(view)
