"""How a group's game came out."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.words.phrases import listed, signed


def tell_game(first: Sequence[str], total: int, *, won: bool, net: bool) -> str:
    """`first` has the names of those in first place."""
    if len(first) > 1:
        told = _("%(names)s tied on %(total)s, with handicaps.") if net else _("%(names)s tied on %(total)s.")
    elif won:
        told = _("%(names)s won on %(total)s, with handicaps.") if net else _("%(names)s won with %(total)s.")
    else:
        told = _("Only %(names)s finished, with %(total)s.")
    return told % {"names": listed(first), "total": signed(total)}
