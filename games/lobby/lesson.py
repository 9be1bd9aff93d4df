"""Learn in one hole: Six Card Golf on a fixed deal, a press at a time. Nothing of it is stored."""

from functools import cache
from typing import NamedTuple

from games.engine.cards import Cards, parse_cards
from games.engine.presses import press
from games.engine.table import Table, begin
from games.engine.variants import SIX

LEARNER, OPPONENT = 0, 1  # their seats

# The learner's grid, the opponent's, the first discard, and then the stock.
_DEAL = "QH 8S 9D AC TC 6H   5D 8H JC 7S 4C TD   9S   KS 3D JH 6C 4S 2H QD 3C AD"


class LessonStep(NamedTuple):
    topic: str  # by which `games.words.lesson` finds what to say
    move: str  # the one press that is offered
    reply: tuple[str, ...] = ()  # what the opponent then plays


STEPS = (
    LessonStep("first card", "flip 0"),
    LessonStep("second card", "flip 1", ("flip 0", "flip 1")),
    LessonStep("drawing", "draw"),
    LessonStep("swapping", "swap 0", ("draw", "swap 1")),
    LessonStep("taking", "take"),
    LessonStep("pairing", "swap 4", ("draw", "discard 3")),
    LessonStep("cancelling", "draw"),
    LessonStep("discarding", "discard"),
    LessonStep("turning up", "discard 3", ("draw", "swap 2")),
    LessonStep("column sums", "draw"),
    LessonStep("swapping blind", "swap 2", ("draw", "discard 4")),
    LessonStep("last move", "draw"),
    LessonStep("going out", "swap 5", ("draw", "swap 5")),
)


@cache
def table_at(step: int) -> Table:
    """Once that many of the steps have been played."""
    if step == 0:
        return begin(SIX, seats=2, length=1, deck=_deck())
    played = STEPS[step - 1]
    table = press(table_at(step - 1), LEARNER, played.move)
    for move in played.reply:
        table = press(table, OPPONENT, move)
    return table


def _deck() -> Cards:
    stacked = parse_cards(_DEAL.split())
    return (*stacked, *(card for card in SIX.deck if card not in stacked))
