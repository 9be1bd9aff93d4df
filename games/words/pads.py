"""What a score pad says of its game."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.words.names import Name
from games.words.phrases import listed, signed


def tell_lead(placed: Sequence[tuple[Name, int]], *, finished: bool) -> str:
    """`placed` has each name with its total, the lowest first."""
    if not placed:
        return _("Nobody has a score on every hole.")
    lowest = placed[0][1]
    leaders, others = (
        [name for name, total in placed if total == lowest],
        [total for _name, total in placed if total != lowest],
    )
    if len(leaders) > 1:
        told = _("%(names)s tie on %(total)s.") if finished else _("%(names)s lead on %(total)s.")
    elif finished:
        told = _("%(names)s wins with %(total)s.")
    else:
        told = _("%(names)s leads by %(gap)s.") if others else _("%(names)s leads.")
    return told % {
        "names": listed(leaders),
        "total": signed(lowest),
        "gap": min(others, default=lowest) - lowest,
    }


def tell_dealer(dealer: Name, first: Name) -> str:
    return _("%(dealer)s deals, and %(first)s goes first.") % {"dealer": dealer, "first": first}


def tell_correction(hole: int, name: Name, before: int | None, after: int | None) -> str:
    if before is None:
        told = _("Hole %(hole)s was corrected: %(name)s had no score, and now has %(after)s.")
    else:
        told = _("Hole %(hole)s was corrected: %(name)s had %(before)s, and now has %(after)s.")
    return told % {"hole": hole, "name": name, "before": signed(before or 0), "after": signed(after or 0)}
