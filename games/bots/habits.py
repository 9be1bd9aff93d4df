"""The kinds of mistake, each with its tip."""

from enum import StrEnum

from games.bots.effects import effect
from games.engine.hole import Phase
from games.engine.moves import DRAW, Move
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

    @property
    def label(self) -> str:
        return _WORDS[self][0]

    @property
    def tip(self) -> str:
        return _WORDS[self][1]


# A tip must fit every mistake of its kind, so it says only what `habit` has checked.
_WORDS = {
    Habit.OUT_TOO_EARLY: (
        "Going out too early",
        "Before you turn up your last card, ask whether more turns would help you or the others.",
    ),
    Habit.OUT_TOO_LATE: (
        "Going out too late",
        "Whenever you could go out, ask whether more turns would help you or the others.",
    ),
    Habit.PASSING: (
        "Passing a good discard",
        "Before you draw, see what the card on the pile would do for you.",
    ),
    Habit.TAKING: ("Taking a poor discard", "A drawn card can be thrown away, but a taken one must be kept."),
    Habit.FEEDING: (
        "Helping the next player",
        "Look at the next player’s cards before you throw a card away.",
    ),
    Habit.MISSING_A_MATCH: ("Missing matching cards", "Look for a match for the card in your hand."),
    Habit.BREAKING: (
        "Breaking up cancelled cards",
        "Cards that have cancelled count again as soon as you swap one away.",
    ),
    Habit.THROWING: (
        "Throwing away a useful card",
        "Before you discard, try the card in each of your places.",
    ),
    Habit.KEEPING: ("Keeping a poor card", "You do not have to keep a card that you draw."),
    Habit.MISPLACING: (
        "Swapping the wrong card",
        "Try the card in each of your places before you choose one.",
    ),
    Habit.TURNING: ("Turning up the wrong card", "Think about which card you most need to know."),
    Habit.PACE: ("Misjudging the pace", "Turning a card up shows you more, and brings the end nearer."),
}


def habit(view: View, played: Move, best: Move) -> Habit:
    """What kind of mistake it was to choose `played` over `best`."""
    if view.phase is Phase.SETUP:
        return Habit.TURNING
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
