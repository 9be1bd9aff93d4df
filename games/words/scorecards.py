"""What a finished match's scorecard says of it, and how it compares with earlier ones."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.results import Result
from games.words.margins import tell_gap
from games.words.names import Name
from games.words.phrases import listed, signed, together


def tell_total(player: Name, total: int) -> str:
    told = _("You scored %(total)s.") if player.you else _("%(name)s scored %(total)s.")
    return told % {"name": player, "total": signed(total)}


def tell_outcome(player: Name, result: Result, *, total: int, gap: int, net: bool) -> str:
    if result is Result.DRAWN:
        told = _("A draw, on %(total)s with handicaps.") if net else _("A draw, on %(total)s.")
    elif not net:
        return tell_gap(player, result, gap)
    elif result is Result.WON and player.you:
        told = _("You won by %(gap)s with handicaps.")
    elif result is Result.WON:
        told = _("%(name)s won by %(gap)s with handicaps.")
    elif player.you:
        told = _("You lost by %(gap)s with handicaps.")
    else:
        told = _("%(name)s lost by %(gap)s with handicaps.")
    return told % {"name": player, "total": signed(total), "gap": gap}


def tell_gone(names: Sequence[Name]) -> str:
    told = ngettext(
        "%(names)s had gone, and got no place.", "%(names)s had gone, and got no place.", len(names)
    )
    return told % {"names": listed(names)} if names else ""


def tell_best_beaten(earlier_best: int, *, lost: bool) -> str:
    return together(
        _("Even so, that is a personal best.") if lost else _("A personal best!"),
        _("Until now, your lowest in a match like this was %(total)s.") % {"total": signed(earlier_best)},
    )
