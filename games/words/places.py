"""Where a player stands among others: in a contest, or on a board."""

from collections.abc import Sequence

from django.contrib.humanize.templatetags.humanize import intcomma, ordinal
from django.utils.html import strip_tags
from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

# By the value that is stored with a result.
_ENTRY_STATES = {
    "finished": pgettext_lazy("an entrant", "finished"),
    "playing": pgettext_lazy("an entrant", "playing"),
    "finished late": pgettext_lazy("an entrant", "finished late"),
    "gave up": pgettext_lazy("an entrant", "gave up"),
}


def nth(place: int) -> str:
    """Such as "1,234th". It is plain text, though some languages' ordinals come with markup."""
    return strip_tags(str(ordinal(place))).replace(str(place), intcomma(place))


def place_in_words(place: int, places: Sequence[int]) -> str:
    """Such as "2nd of 5". `places` are everyone's."""
    told = _("joint %(place)s of %(count)s") if places.count(place) > 1 else _("%(place)s of %(count)s")
    return told % {"place": nth(place), "count": intcomma(len(places))}


def entry_state(state: str, *, closed: bool) -> str:
    if closed and state == "playing":
        return pgettext("an entrant", "unfinished")
    return str(_ENTRY_STATES[state])
