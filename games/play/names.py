"""Names that people type, for themselves or their rules: how they are tidied, and when two are the same."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from django.core.exceptions import ValidationError

from games.engine.printing import JOINERS, is_printable

YOU = "You"
LONGEST_NAME = 30  # of a player

# What Unicode counts as letters and marks though it draws nothing: fillers and variation selectors.
BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef"
UNSEEN = re.compile(f"[{JOINERS}{BLANKS}]")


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


def free_name(name: str, others: Iterable[str]) -> str:
    """A second Ann is Ann 2. Nobody is called You, which each player's own screen calls them."""
    taken = {fold(YOU), *map(fold, others)}
    numbered = (f"{name} {number}" for number in count(2))
    return name if fold(name) not in taken else next(each for each in numbered if fold(each) not in taken)


def validate_visible(name: str) -> None:
    if not fold(name) or not is_printable(name):
        raise ValidationError("A name cannot hold hidden characters. Try typing it out.", "hidden")
