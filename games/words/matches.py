"""What a match is called: its game, level, kind and terms."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

from games.bots.levels import Level
from games.engine.house_rules import NAMED_SETS
from games.engine.variants import VARIANTS, Variant

GAME_NAMES = {
    "four": gettext_lazy("Four Card Golf"),
    "six": gettext_lazy("Six Card Golf"),
    "eight": gettext_lazy("Eight Card Golf"),
    "nine": gettext_lazy("Nine Card Golf"),
}
SHORT_GAME_NAMES = {
    "four": gettext_lazy("Four Card"),
    "six": gettext_lazy("Six Card"),
    "eight": gettext_lazy("Eight Card"),
    "nine": gettext_lazy("Nine Card"),
}
_DIFFERENCES = {
    "four": gettext_lazy("Peek at two cards, keep them all face down, and knock."),
    "six": gettext_lazy("The classic. Two matching cards in a column score 0."),
    "eight": gettext_lazy("With jokers, and a bonus for four of a kind."),
    "nine": gettext_lazy("Three rows. Three matching cards in a column score 0."),
}
SET_NAMES = {
    NAMED_SETS["book"]: gettext_lazy("By the book"),
    NAMED_SETS["jokers"]: pgettext_lazy("a set of house rules", "Jokers"),
    NAMED_SETS["crazy"]: gettext_lazy("Crazy Nines"),
}
SHORT_LEVEL_NAMES = {
    Level.CASUAL.value: pgettext_lazy("level", "Casual"),
    Level.CLUB.value: pgettext_lazy("level", "Club"),
    Level.PRO.value: pgettext_lazy("level", "Pro"),
}
# For wherever a level is chosen or first met, since its name does not say how hard it is.
LEVEL_NAMES = {
    Level.CASUAL.value: gettext_lazy("Casual (easy)"),
    Level.CLUB.value: gettext_lazy("Club (medium)"),
    Level.PRO.value: gettext_lazy("Pro (hard)"),
}
# These three are by the key of a kind of match.
KIND_NAMES = {
    "ordinary": pgettext_lazy("kind of match", "Ordinary"),
    "friends": pgettext_lazy("kind of match", "With friends"),
    "daily": pgettext_lazy("kind of match", "Daily course"),
    "challenge": pgettext_lazy("kind of match", "Challenge"),
    "event": pgettext_lazy("kind of match", "Event"),
    "round": pgettext_lazy("kind of match", "Group round"),
}
SHORT_KIND_NAMES = {
    "daily": pgettext_lazy("kind of match", "Daily"),
    "challenge": KIND_NAMES["challenge"],
    "event": KIND_NAMES["event"],
    "round": pgettext_lazy("kind of match", "Round"),
}
_TITLES = {
    "friends": gettext_lazy("%(game)s, with friends"),
    "daily": gettext_lazy("%(game)s, daily course"),
    "challenge": gettext_lazy("%(game)s, challenge"),
}


def game_name(rules: Variant) -> str:
    return str(GAME_NAMES[rules.key])


def short_game_name(rules: Variant) -> str:
    return str(SHORT_GAME_NAMES[rules.key])


def how_it_differs(rules: Variant) -> str:
    """From the other games."""
    return str(_DIFFERENCES[rules.key])


def set_name(rules: Variant) -> str:
    """Empty unless they are a well-known set."""
    return str(SET_NAMES.get(rules, ""))


def describe_kind(rules: Variant, kind: str) -> str:
    return _TITLES[kind] % {"game": game_name(rules)} if kind in _TITLES else game_name(rules)


def describe_terms(rules: Variant, length: int, opponents: int, level: str = "") -> str:
    """Such as "9 holes against Club (medium), house rules"."""
    terms = _length_and_rivals(length, opponents, level)
    if rules in SET_NAMES:
        return _("%(terms)s, “%(set)s”") % {"terms": terms, "set": SET_NAMES[rules]}
    return terms if rules == VARIANTS[rules.key] else _("%(terms)s, house rules") % {"terms": terms}


def _length_and_rivals(length: int, opponents: int, level: str) -> str:
    if not level:
        players = ngettext("%(count)s player", "%(count)s players", opponents + 1) % {"count": opponents + 1}
        if length == 1:
            return _("quick round, %(players)s") % {"players": players}
        told = ngettext("%(count)s hole, %(players)s", "%(count)s holes, %(players)s", length)
        return told % {"count": length, "players": players}
    rivals = str(LEVEL_NAMES[level])
    if opponents > 1:
        several = ngettext("%(count)s opponent at %(level)s", "%(count)s opponents at %(level)s", opponents)
        rivals = several % {"count": opponents, "level": rivals}
    return describe_against(length, rivals)


def describe_against(length: int, rivals: str) -> str:
    if length == 1:
        return _("quick round against %(rivals)s") % {"rivals": rivals}
    told = ngettext("%(count)s hole against %(rivals)s", "%(count)s holes against %(rivals)s", length)
    return told % {"count": length, "rivals": rivals}
