"""A handicap's band, and how it has moved."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext_lazy

from games.bots.handicapping import Handicap
from games.bots.marks import Band
from games.words.phrases import tenths, together

_BANDS = (
    pgettext_lazy("band of handicaps", "Expert"),
    pgettext_lazy("band of handicaps", "Strong"),
    pgettext_lazy("band of handicaps", "Steady"),
    pgettext_lazy("band of handicaps", "Social"),
    pgettext_lazy("band of handicaps", "Beginner"),
)


def band_name(band: Band) -> str:
    return str(_BANDS[band.number])


def tell_trend(change: float, holes: int) -> str:
    if change > 0:
        told = ngettext(
            "Up %(change)s over your last hole.", "Up %(change)s over your last %(count)s holes.", holes
        )
    elif change < 0:
        told = ngettext(
            "Down %(change)s over your last hole.", "Down %(change)s over your last %(count)s holes.", holes
        )
    else:
        told = ngettext("Unchanged over your last hole.", "Unchanged over your last %(count)s holes.", holes)
    return told % {"change": tenths(abs(change)), "count": holes}


def tell_holes_needed(holes: int, *, used_hints: bool) -> str:
    if used_hints:
        told = ngettext(
            "Play %(count)s more hole without a hint to get a handicap.",
            "Play %(count)s more holes without a hint to get a handicap.",
            holes,
        )
    else:
        told = ngettext(
            "Play %(count)s more hole to get a handicap.",
            "Play %(count)s more holes to get a handicap.",
            holes,
        )
    return told % {"count": holes}


def tell_new_handicap(before: Handicap | None, after: Handicap) -> str:
    if after.settled:
        standing = "" if before and before.settled else _("It has now settled.")
    else:
        standing = _("It is provisional, and likely to settle between %(low)s and %(high)s.") % {
            "low": after.low,
            "high": after.high,
        }
    return together(_tell_change(before.points if before else None, after.points), standing)


def _tell_change(before: float | None, after: float) -> str:
    if before is None:
        return _("Your first handicap is %(handicap)s.") % {"handicap": tenths(after)}
    if after > before:
        told = _("Your handicap is up %(change)s, to %(handicap)s.")
    elif after < before:
        told = _("Your handicap is down %(change)s, to %(handicap)s.")
    else:
        told = _("Your handicap is unchanged, at %(handicap)s.")
    return told % {"change": tenths(abs(after - before)), "handicap": tenths(after)}
