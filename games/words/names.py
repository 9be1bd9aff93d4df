"""Names: how they are tidied, when two are the same, and how they stand in a sentence."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count

from django.core.exceptions import ValidationError
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.engine.printing import JOINERS, is_printable

# These are stored and recorded in English, and translated when they are shown.
YOU = gettext_noop("You")
FORMER_PLAYER = gettext_noop("Former player")  # in the seat of someone who has been deleted

COMPUTER_NAMES = ("Mina", "Otis", "Ravi", "Nell", "Hugo")  # each is a character, as the spare is
SPARE_NAME = "Vera"  # one is enough, since a table has six seats

SHORT_NAME = 14  # characters
LONGEST_NAME = 30  # of a player

# What Unicode counts as letters and marks though it draws nothing: fillers and variation selectors.
BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef"
UNSEEN = re.compile(f"[{JOINERS}{BLANKS}]")


@dataclass(frozen=True)
class Name:
    """What the person who is reading calls a player. Sentences about `you` have messages of their own."""

    plain: str
    you: bool = False

    @classmethod
    def yours(cls) -> "Name":
        return cls(_(YOU), you=True)

    def __str__(self) -> str:
        return isolated(self.plain)


def shown_name(stored: str) -> str:
    return _(FORMER_PLAYER) if stored == FORMER_PLAYER else stored


def shortened(names: Sequence[Name]) -> tuple[Name, ...]:
    """For the prompt, whose box never grows. Two that would be cut alike stay whole."""
    cut = [
        Truncator(name.plain).chars(SHORT_NAME) if len(name.plain) > SHORT_NAME else name.plain
        for name in names
    ]
    return tuple(
        Name(short, name.you) if cut.count(short) == 1 else name
        for short, name in zip(cut, names, strict=True)
    )


def tidy(name: str) -> str:
    """The name as it is shown."""
    return unicodedata.normalize("NFC", " ".join(name.split()))


def fold(name: str) -> str:
    """Equal for names that differ only in case, Unicode form, spacing or what cannot be seen."""
    plain = unicodedata.normalize("NFKD", UNSEEN.sub("", name))
    return " ".join(unicodedata.normalize("NFKC", plain.casefold()).split())


def isolated(name: str) -> str:
    """For a sentence, in which a name in Arabic or Hebrew would change places with its neighbours."""
    leftwards = any(unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in name)
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if leftwards else name


def reads_as_you(name: str) -> bool:
    """In the reader's language. Du is a name in Chinese, and "you" in German."""
    return fold(name) == fold(_(YOU))


def free_name(name: str, others: Iterable[str]) -> str:
    """A second Ann is Ann 2. Nobody is called You, which each player's own screen calls them."""
    taken = {fold(YOU), *map(fold, others)}
    numbered = (f"{name} {number}" for number in count(2))
    return name if fold(name) not in taken else next(each for each in numbered if fold(each) not in taken)


def validate_visible(name: str) -> None:
    if not fold(name) or not is_printable(name):
        raise ValidationError(_("A name cannot hold hidden characters. Try typing it out."), "hidden")


def unused_computer_name(taken: Iterable[str]) -> str:
    folded = set(map(fold, taken))
    return next(name for name in (*COMPUTER_NAMES, SPARE_NAME) if fold(name) not in folded)
