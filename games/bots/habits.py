"""The kinds of mistake."""

from enum import StrEnum

from games.bots.effects import effect
from games.engine.moves import DRAW, KNOCK, Move, Phase
from games.engine.view import View


class Habit(StrEnum):
    """The values are stored with reviews, so they never change."""

    OUT_TOO_EARLY = "early"
    OUT_TOO_LATE = "late"
    PASSING = "passing"
    TAKING = "taking"
    FEEDING = "feeding"
    MISSING_A_MATCH = "missing"
    BREAKING = "breaking"
    THROWING = "throwing"
    KEEPING = "keeping"
    MISPLACING = "misplacing"
    TURNING = "turning"
    PACE = "pace"
    KNOCKING = "knocking"
    LINGERING = "lingering"


def habit(view: View, played: Move, best: Move) -> Habit:
    """What kind of mistake it was to choose `played` over `best`."""
    if view.phase is Phase.SETUP:
        return Habit.TURNING
    if KNOCK in (played, best):
        return Habit.KNOCKING if played == KNOCK else Habit.LINGERING
    if view.phase is Phase.DRAW:
        return Habit.PASSING if played == DRAW else Habit.TAKING
    did, should = effect(view, played), effect(view, best)
    if did.breaks and not should.breaks:
        return Habit.BREAKING
    if should.cancels and not did.cancels and should.saving > did.saving:
        return Habit.MISSING_A_MATCH
    if did.goes_out != should.goes_out:
        return Habit.OUT_TOO_EARLY if did.goes_out else Habit.OUT_TOO_LATE
    if did.feeds(should, view.variant):
        return Habit.FEEDING
    if did.swaps:
        return Habit.MISPLACING if should.swaps else Habit.KEEPING
    if should.swaps:
        return Habit.THROWING
    return Habit.TURNING if did.turns_up == should.turns_up else Habit.PACE
