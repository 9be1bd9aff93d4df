"""What the first lesson says. Its deal and its moves are in `games.lobby.lesson`."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.words.names import COMPUTER_NAMES
from games.words.notices import Notice
from games.words.prompts import Prompt

OPPONENT_NAME = COMPUTER_NAMES[0]
NOT_THAT = Notice(gettext_lazy("Not that one."), 400)

# By the topic of a step: what to do, and why.
_STEPS = {
    "first card": (
        gettext_lazy("Turn up the marked card."),
        gettext_lazy("These six are yours. Each deal is called a hole, and the fewest points win."),
    ),
    "second card": (
        gettext_lazy("Turn up one more."),
        gettext_lazy("A queen costs 10 points. Everyone starts with two cards up."),
    ),
    "drawing": (
        gettext_lazy("Draw a card."),
        gettext_lazy("An eight costs 8. Each turn you pick up a card, to try for fewer points."),
    ),
    "swapping": (
        gettext_lazy("Swap it for your queen."),
        gettext_lazy("A king costs nothing, so that saves you 10."),
    ),
    "taking": (
        gettext_lazy("Take the eight."),
        gettext_lazy("You may take the top discard instead of drawing. This one matches yours."),
    ),
    "pairing": (
        gettext_lazy("Make a pair."),
        gettext_lazy("Put it under your eight. Two matching cards in a column score 0."),
    ),
    "cancelling": (
        gettext_lazy("Draw again."),
        gettext_lazy("Your eights cancel each other out: they turn green, and score 0."),
    ),
    "discarding": (
        gettext_lazy("Discard it."),
        gettext_lazy("This six matches nothing that you can see. You need not keep a card that you drew."),
    ),
    "turning up": (
        gettext_lazy("Turn up a card."),
        gettext_lazy("After a discard, you turn up one of your face-down cards."),
    ),
    "column sums": (
        gettext_lazy("Draw again."),
        gettext_lazy("An ace costs only 1. The number under each column adds it up."),
    ),
    "swapping blind": (
        gettext_lazy("Swap it in."),
        gettext_lazy("A two is the best card: it takes 2 points off. You can swap a face-down card too."),
    ),
    "last move": (
        gettext_lazy("Draw once more."),
        gettext_lazy("You are well ahead, with one card face down. The blue dot is %(name)s’s last move."),
    ),
    "going out": (
        gettext_lazy("Go out."),
        gettext_lazy("Swap your last face-down card. %(name)s then gets one more turn, and the hole ends."),
    ),
}


def step_prompt(topic: str) -> Prompt:
    instruction, reason = _STEPS[topic]
    return Prompt("headed", str(instruction), reason % {"name": OPPONENT_NAME})


def ending_prompt(own: int, other: int) -> Prompt:
    return Prompt(
        "headed fine",
        _("You win, %(own)s to %(other)s!") % {"own": own, "other": other},
        _(
            "That was Six Card Golf. A match is usually nine holes like this. "
            "You can also play Four, Eight and Nine Card Golf."
        ),
    )
