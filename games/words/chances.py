"""Chances and luck, as a player would say them."""

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.words.phrases import in_points


def percentage(chance: float) -> str:
    """Nothing that is only estimated is called certain."""
    if chance < 0.005:
        return pgettext("a chance", "under 1%")
    if chance >= 0.995:
        return pgettext("a chance", "over 99%")
    return in_percent(round(100 * chance))


def in_percent(number: int) -> str:
    return _("%(percentage)s%%") % {"percentage": number}


def tell_luck(points: int, holes: int, *, low: float, high: float) -> str:
    """`low` and `high` bound what chance gives."""
    usual = low <= points <= high
    if points == 0 and usual:
        told = ngettext(
            "Over %(holes)s hole, your luck has come out even.",
            "Over %(holes)s holes, your luck has come out even.",
            holes,
        )
    elif points > 0 and usual:
        told = ngettext(
            "Over %(holes)s hole, luck has helped you by %(points)s, which is within what chance gives.",
            "Over %(holes)s holes, luck has helped you by %(points)s, which is within what chance gives.",
            holes,
        )
    elif usual:
        told = ngettext(
            "Over %(holes)s hole, luck has cost you %(points)s, which is within what chance gives.",
            "Over %(holes)s holes, luck has cost you %(points)s, which is within what chance gives.",
            holes,
        )
    elif points > high:
        told = ngettext(
            "Over %(holes)s hole, you have been lucky, as about 1 player in 40 is by chance alone.",
            "Over %(holes)s holes, you have been lucky, as about 1 player in 40 is by chance alone.",
            holes,
        )
    else:
        told = ngettext(
            "Over %(holes)s hole, you have been unlucky, as about 1 player in 40 is by chance alone.",
            "Over %(holes)s holes, you have been unlucky, as about 1 player in 40 is by chance alone.",
            holes,
        )
    return told % {"holes": number_format(holes, force_grouping=True), "points": in_points(abs(points))}
