"""How a round of the daily course came out."""

from datetime import date

from django.utils.dateformat import format as format_date
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.variants import Variant
from games.words.matches import game_name
from games.words.phrases import signed


def describe_course(rules: Variant, day: date) -> str:
    return _("%(game)s, daily course of %(date)s") % {
        "game": game_name(rules),
        "date": format_date(day, _("j M Y")),
    }


def describe_total(total: int) -> str:
    return _("Total %(total)s") % {"total": signed(total)}


def describe_round(total: int, opponent: str, their_total: int, streak: int) -> str:
    """Such as "Total 12 · Beat Mina by 3 · 2-day streak"."""
    if total == their_total:
        outcome = _("Drew with %(name)s")
    else:
        outcome = (
            _("Beat %(name)s by %(margin)s") if total < their_total else _("Lost to %(name)s by %(margin)s")
        )
    facts = [
        describe_total(total),
        outcome % {"name": opponent, "margin": abs(total - their_total)},
    ]
    if streak > 1:
        facts.append(ngettext("%(count)s-day streak", "%(count)s-day streak", streak) % {"count": streak})
    return " · ".join(facts)


def tell_place_on_daily_board(place: str, *, listed: bool) -> str:
    if listed:
        return _("The daily board goes by totals, and yours is %(place)s.") % {"place": place}
    return _("The daily board goes by totals, and yours would be %(place)s.") % {"place": place}


def tell_no_daily_place(*, extra_attempt: bool) -> str:
    if extra_attempt:
        return _("Your other attempt is the one that counts on the daily board.")
    return _("It was too late for a place on the daily board.")
