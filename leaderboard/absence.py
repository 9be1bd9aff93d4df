"""Why a viewer has no row on a board."""

from enum import StrEnum

from games.play.models import Golfer
from leaderboard.boards import Board, Measure


class Absence(StrEnum):
    NO_MATCH = "no match"
    NONE_THIS_MONTH = "none this month"
    HINTS = "hints"
    TOO_FEW_MATCHES = "too few matches"
    TOO_FEW_HOLES = "too few holes"


def absence(board: Board, viewer: Golfer | None) -> Absence:
    """Found by seeing which of the wider boards the viewer is on."""

    def is_on(wider: Board) -> bool:
        return viewer is not None and viewer.standings.filter(board=wider.key).exists()

    if board.measure is Measure.HANDICAP:
        return Absence.TOO_FEW_HOLES
    if board.unaided and is_on(board._replace(unaided=False)):
        return Absence.HINTS
    if not board.averaged:
        return Absence.NONE_THIS_MONTH if is_on(Board(board.format)) else Absence.NO_MATCH
    return Absence.TOO_FEW_MATCHES
