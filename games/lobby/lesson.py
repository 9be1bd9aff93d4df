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
    topic: str
    text: str
    move: str  # the one press that is offered
    reply: tuple[str, ...] = ()  # what the opponent then plays


STEPS = (
    LessonStep(
        "Turn up the marked card.",
        "These six are yours. Each deal is called a hole, and the fewest points win.",
        "flip 0",
    ),
    LessonStep(
        "Turn up one more.",
        "A queen costs 10 points. Everyone starts with two cards up.",
        "flip 1",
        ("flip 0", "flip 1"),
    ),
    LessonStep(
        "Draw a card.", "An eight costs 8. Each turn you pick up a card, to try for fewer points.", "draw"
    ),
    LessonStep(
        "Swap it for your queen.", "A king costs nothing, so that saves you 10.", "swap 0", ("draw", "swap 1")
    ),
    LessonStep(
        "Take the eight.", "You may take the top discard instead of drawing. This one matches yours.", "take"
    ),
    LessonStep(
        "Make a pair.",
        "Put it under your eight. Two matching cards in a column score 0.",
        "swap 4",
        ("draw", "discard 3"),
    ),
    LessonStep("Draw again.", "Your eights cancel each other out: they turn green, and score 0.", "draw"),
    LessonStep(
        "Discard it.",
        "This six matches nothing that you can see. You need not keep a card that you drew.",
        "discard",
    ),
    LessonStep(
        "Turn up a card.",
        "After a discard, you turn up one of your face-down cards.",
        "discard 3",
        ("draw", "swap 2"),
    ),
    LessonStep("Draw again.", "An ace costs only 1. The number under each column adds it up.", "draw"),
    LessonStep(
        "Swap it in.",
        "A two is the best card: it takes 2 points off. You can swap a face-down card too.",
        "swap 2",
        ("draw", "discard 4"),
    ),
    LessonStep(
        "Draw once more.",
        "You are well ahead, with one card face down. The blue dot is Mina’s last move.",
        "draw",
    ),
    LessonStep(
        "Go out.",
        "Swap your last face-down card. Mina then gets one more turn, and the hole ends.",
        "swap 5",
        ("draw", "swap 5"),
    ),
)
ENDING = "Your columns score 1, 0 and 1. A match is usually nine holes like this, and the lowest total wins."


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
