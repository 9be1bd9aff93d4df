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


_WORDS = {
    Habit.OUT_TOO_EARLY: (
        "Going out too early",
        "Before turning up your last card, ask who gains more from further turns. With high cards, you do.",
    ),
    Habit.OUT_TOO_LATE: (
        "Going out too late",
        "Once you lead and have little left to improve, go out: each extra turn helps the others more.",
    ),
    Habit.PASSING: (
        "Passing a good discard",
        "Look at the pile first. One of the lowest cards, or one that cancels, usually beats a draw.",
    ),
    Habit.TAKING: (
        "Taking a poor discard",
        "A draw can be thrown away and a taken card cannot, so take only what saves several points.",
    ),
    Habit.FEEDING: (
        "Feeding an opponent",
        "Check the next player's cards before you throw a card. It can pay to keep the one they need.",
    ),
    Habit.MISSING_A_MATCH: (
        "Missing a match",
        "Look for a match for the card in your hand. Even the highest cards cost nothing once they cancel.",
    ),
    Habit.BREAKING: (
        "Breaking up cancelled cards",
        "Cancelled cards cost nothing, however high they are. Leave them alone.",
    ),
    Habit.THROWING: (
        "Throwing away a useful card",
        "Keep the lowest cards. Late in the hole, keep anything that beats a card you have.",
    ),
    Habit.KEEPING: (
        "Keeping a poor card",
        "A swap that saves a point or two often spoils a place where a better card would have saved more.",
    ),
    Habit.MISPLACING: (
        "Swapping the wrong card",
        "Early on, leave a high card its chance of a match. Late in the hole, replace what costs most.",
    ),
    Habit.TURNING: (
        "Turning up the wrong card",
        "Turn up a card in a column where you have nothing showing: it gives you one more rank to match.",
    ),
    Habit.PACE: (
        "Misjudging the pace",
        "Turning a card up shows you more, and brings the end nearer. Hold back only if you need time.",
    ),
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
