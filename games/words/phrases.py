"""Numbers and lists, for use inside sentences."""

import re
from collections.abc import Iterable
from datetime import timedelta
from functools import reduce
from unicodedata import east_asian_width

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

# Spanish changes its "and" before that sound: "Ana e Inés", but "Ana y Hierro".
_SOUND_OF_EE = re.compile("h?[ií](?![aeoáéó])", re.IGNORECASE)


def width(text: str) -> int:
    """The room that it takes, in letters. A Chinese character takes that of two."""
    return len(text) + sum(east_asian_width(character) in "WF" for character in text)


def signed(points: int) -> str:
    """With a real minus sign, which is wide enough to notice and which screen readers speak."""
    return str(points).replace("-", "−")


def in_points(points: int) -> str:
    return ngettext("%(count)s point", "%(count)s points", abs(points)) % {"count": signed(points)}


def hours_and_minutes(span: timedelta) -> str:
    """Django's `timeuntil` lists them with a comma in every language."""
    hours, minutes = divmod(max(span // timedelta(minutes=1), 0), 60)
    parts = {
        "hours": ngettext("%(count)s hour", "%(count)s hours", hours) % {"count": hours},
        "minutes": ngettext("%(count)s minute", "%(count)s minutes", minutes) % {"count": minutes},
    }
    if hours and minutes:
        return _("%(hours)s, %(minutes)s") % parts
    return parts["hours" if hours else "minutes"]


def commas(items: Iterable[object]) -> str:
    return pgettext("between the items of a list", ", ").join(map(str, items))


def semicolons(items: Iterable[object]) -> str:
    return pgettext("between the items of a list", "; ").join(map(str, items))


def listed(items: Iterable[object]) -> str:
    *others, last = list(map(str, items)) or [""]
    if not others:
        return last
    if _SOUND_OF_EE.match(last):
        told = pgettext("the last starts with I or Hi", "%(others)s and %(last)s")
    else:
        told = _("%(others)s and %(last)s")
    return told % {"others": commas(others), "last": last}


def either(items: Iterable[object]) -> str:
    *others, last = items
    return _("%(others)s or %(last)s") % {"others": commas(others), "last": last} if others else str(last)


def together(*sentences: object) -> str:
    """Whole sentences, side by side. Any that are empty are left out."""
    pair = pgettext("two sentences", "%(first)s %(second)s")
    said = [str(sentence) for sentence in sentences if sentence] or [""]
    return reduce(lambda first, second: pair % {"first": first, "second": second}, said)


def as_sentence(label: str) -> str:
    """For a label that is a whole sentence but for its full stop."""
    return pgettext("the end of a sentence", "%(sentence)s.") % {"sentence": label}


def tenths(value: float) -> str:
    """To one decimal, with the reader's decimal mark."""
    return number_format(f"{value:z.1f}").replace("-", "−")


def with_sign(points: float, decimals: int = 0) -> str:
    """Zero has none."""
    written = number_format(f"{points:z.{decimals}f}").replace("-", "−")
    return f"+{written}" if round(points, decimals) > 0 else written


def with_pauses(*labels: object) -> str:
    """Labels for a screen reader to say one after another. Any that are empty are left out."""
    return pgettext("between spoken labels", ". ").join(str(label) for label in labels if label)
