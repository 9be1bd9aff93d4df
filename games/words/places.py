"""Where a player stands among others: in a contest, or on a board."""

from collections.abc import Sequence

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

# By the value that is stored with a result.
_ENTRY_STATES = {
    "finished": pgettext_lazy("an entrant", "finished"),
    "playing": pgettext_lazy("an entrant", "playing"),
    "finished late": pgettext_lazy("an entrant", "finished late"),
    "gave up": pgettext_lazy("an entrant", "gave up"),
}
_NTH = pgettext_lazy("a place", "%(number)sth")
_BY_LAST_DIGIT = {
    1: pgettext_lazy("a place, such as 21st", "%(number)sst"),
    2: pgettext_lazy("a place", "%(number)snd"),
    3: pgettext_lazy("a place", "%(number)srd"),
}


def nth(place: int) -> str:
    """Such as "1,234th". Django's own ordinals come with markup, and make the French 21st "21er"."""
    if place == 1:
        return pgettext("a place", "1st")
    told = _NTH if 10 < place % 100 < 20 else _BY_LAST_DIGIT.get(place % 10, _NTH)
    return told % {"number": number_format(place, force_grouping=True)}


def place_in_words(place: int, places: Sequence[int]) -> str:
    """Such as "2nd of 5". `places` are everyone's."""
    told = _("joint %(place)s of %(count)s") if places.count(place) > 1 else _("%(place)s of %(count)s")
    return told % {"place": nth(place), "count": number_format(len(places), force_grouping=True)}


def entry_state(state: str, *, closed: bool) -> str:
    if closed and state == "playing":
        return pgettext("an entrant", "unfinished")
    return str(_ENTRY_STATES[state])
