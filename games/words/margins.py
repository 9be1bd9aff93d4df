"""The opening of a review: how far ahead a player was, and how much of that was luck."""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, ngettext_lazy, npgettext, pgettext

from games.engine.results import Result
from games.words.names import Name
from games.words.phrases import together


class Lead(NamedTuple):
    player: Name
    rival: Name | None  # None if it is over the average of several
    points: int  # below 0 for a player who is behind
    exact: bool = True  # false if that was rounded


class _Told(NamedTuple):
    ahead: Promise
    behind: Promise
    level: Promise
    about_level: Promise


_YOU_FINISHED = _Told(
    gettext_lazy("You finished %(gap)s ahead of %(rival)s."),
    gettext_lazy("You finished %(gap)s behind %(rival)s."),
    gettext_lazy("You finished level with %(rival)s."),
    gettext_lazy("You finished about level with %(rival)s."),
)
_NAMED_FINISHED = _Told(
    gettext_lazy("%(name)s finished %(gap)s ahead of %(rival)s."),
    gettext_lazy("%(name)s finished %(gap)s behind %(rival)s."),
    gettext_lazy("%(name)s finished level with %(rival)s."),
    gettext_lazy("%(name)s finished about level with %(rival)s."),
)
_YOU_FINISHED_HOLE = _Told(
    gettext_lazy("You finished %(gap)s ahead of %(rival)s on this hole."),
    gettext_lazy("You finished %(gap)s behind %(rival)s on this hole."),
    gettext_lazy("You finished level with %(rival)s on this hole."),
    gettext_lazy("You finished about level with %(rival)s on this hole."),
)
_NAMED_FINISHED_HOLE = _Told(
    gettext_lazy("%(name)s finished %(gap)s ahead of %(rival)s on this hole."),
    gettext_lazy("%(name)s finished %(gap)s behind %(rival)s on this hole."),
    gettext_lazy("%(name)s finished level with %(rival)s on this hole."),
    gettext_lazy("%(name)s finished about level with %(rival)s on this hole."),
)
_YOU_ARE = _Told(
    ngettext_lazy(
        "You are %(gap)s ahead of %(rival)s over %(holes)s hole.",
        "You are %(gap)s ahead of %(rival)s over %(holes)s holes.",
        "holes",
    ),
    ngettext_lazy(
        "You are %(gap)s behind %(rival)s over %(holes)s hole.",
        "You are %(gap)s behind %(rival)s over %(holes)s holes.",
        "holes",
    ),
    ngettext_lazy(
        "You are level with %(rival)s over %(holes)s hole.",
        "You are level with %(rival)s over %(holes)s holes.",
        "holes",
    ),
    ngettext_lazy(
        "You are about level with %(rival)s over %(holes)s hole.",
        "You are about level with %(rival)s over %(holes)s holes.",
        "holes",
    ),
)
_YOU_WERE = _Told(
    ngettext_lazy(
        "You were %(gap)s ahead of %(rival)s over %(holes)s hole.",
        "You were %(gap)s ahead of %(rival)s over %(holes)s holes.",
        "holes",
    ),
    ngettext_lazy(
        "You were %(gap)s behind %(rival)s over %(holes)s hole.",
        "You were %(gap)s behind %(rival)s over %(holes)s holes.",
        "holes",
    ),
    ngettext_lazy(
        "You were level with %(rival)s over %(holes)s hole.",
        "You were level with %(rival)s over %(holes)s holes.",
        "holes",
    ),
    ngettext_lazy(
        "You were about level with %(rival)s over %(holes)s hole.",
        "You were about level with %(rival)s over %(holes)s holes.",
        "holes",
    ),
)
_NAMED_WAS = _Told(
    ngettext_lazy(
        "%(name)s was %(gap)s ahead of %(rival)s over %(holes)s hole.",
        "%(name)s was %(gap)s ahead of %(rival)s over %(holes)s holes.",
        "holes",
    ),
    ngettext_lazy(
        "%(name)s was %(gap)s behind %(rival)s over %(holes)s hole.",
        "%(name)s was %(gap)s behind %(rival)s over %(holes)s holes.",
        "holes",
    ),
    ngettext_lazy(
        "%(name)s was level with %(rival)s over %(holes)s hole.",
        "%(name)s was level with %(rival)s over %(holes)s holes.",
        "holes",
    ),
    ngettext_lazy(
        "%(name)s was about level with %(rival)s over %(holes)s hole.",
        "%(name)s was about level with %(rival)s over %(holes)s holes.",
        "holes",
    ),
)


def tell_final_lead(lead: Lead) -> str:
    return _tell(_YOU_FINISHED if lead.player.you else _NAMED_FINISHED, lead)


def tell_hole_lead(lead: Lead) -> str:
    return _tell(_YOU_FINISHED_HOLE if lead.player.you else _NAMED_FINISHED_HOLE, lead)


def tell_lead_so_far(lead: Lead, holes: int, *, playing: bool) -> str:
    if lead.player.you:
        return _tell(_YOU_ARE if playing else _YOU_WERE, lead, holes)
    return _tell(_NAMED_WAS, lead, holes)


def tell_result_and_lead(lead: Lead, result: Result) -> str:
    player = lead.player
    if lead.rival is None:
        return together(_tell_result(player, result), tell_final_lead(lead))
    if lead.points:
        return tell_gap(player, result, abs(lead.points))
    told = _("You drew with %(rival)s.") if player.you else _("%(name)s drew with %(rival)s.")
    return told % {"name": player, "rival": lead.rival}


def tell_gap(player: Name, result: Result, gap: int) -> str:
    """Of a win or a loss."""
    if result is Result.WON:
        told = _("You won by %(gap)s.") if player.you else _("%(name)s won by %(gap)s.")
    else:
        told = _("You lost by %(gap)s.") if player.you else _("%(name)s lost by %(gap)s.")
    return told % {"name": player, "gap": gap}


def tell_unopposed(player: Name) -> str:
    if player.you:
        return _("You won, as the only one who stayed.")
    return _("%(name)s won, as the only one who stayed.") % {"name": player}


def tell_result_with_handicaps(player: Name, result: Result) -> str:
    """It follows the result without them."""
    if result is Result.DRAWN:
        return _("That is before handicaps. With them, it was a draw.")
    if player.you and result is Result.WON:
        return _("That is before handicaps. With them, you won.")
    if player.you:
        return _("That is before handicaps. With them, you lost.")
    if result is Result.WON:
        return _("That is before handicaps. With them, %(name)s won.") % {"name": player}
    return _("That is before handicaps. With them, %(name)s lost.") % {"name": player}


def explain_lead(player: Name, rival: Name | None, *, own: int, opponents: int, luck: int) -> str:
    """Each part is in points in the player's favour."""
    return together(
        _own_choices(player, -own),
        opponents and _their_choices(player, rival, opponents),
        _luck(player, luck),
    )


def _tell(told: _Told, lead: Lead, holes: int = 1) -> str:
    if lead.points:
        message = told.ahead if lead.points > 0 else told.behind
    else:
        message = told.level if lead.exact else told.about_level
    gap = abs(lead.points)
    about = {
        "name": lead.player,
        "rival": lead.rival or pgettext("what a player is ahead of or behind", "the others’ average"),
        "gap": gap if lead.exact else pgettext("a gap in points", "about %(points)s") % {"points": gap},
        "holes": holes,
    }
    return str(message % about)


def _tell_result(player: Name, result: Result) -> str:
    match result:
        case Result.WON:
            told = _("You won.") if player.you else _("%(name)s won.")
        case Result.DRAWN:
            told = pgettext("a tie", "You drew.") if player.you else pgettext("a tie", "%(name)s drew.")
        case Result.LOST:
            told = _("You lost.") if player.you else _("%(name)s lost.")
    return told % {"name": player}


def _own_choices(player: Name, cost: int) -> str:
    if player.you and cost:
        told = ngettext(
            "Your choices cost about %(count)s point.", "Your choices cost about %(count)s points.", cost
        )
    elif player.you:
        told = _("Your choices cost next to nothing.")
    elif cost:
        told = ngettext(
            "%(name)s’s choices cost about %(count)s point.",
            "%(name)s’s choices cost about %(count)s points.",
            cost,
        )
    else:
        told = _("%(name)s’s choices cost next to nothing.")
    return told % {"name": player, "count": cost}


def _their_choices(player: Name, rival: Name | None, points: int) -> str:
    if rival and player.you:
        helped = _("%(rival)s’s choices helped you by about %(points)s.")
        cost = _("%(rival)s’s choices cost you about %(points)s.")
    elif rival:
        helped = _("%(rival)s’s choices helped %(name)s by about %(points)s.")
        cost = _("%(rival)s’s choices cost %(name)s about %(points)s.")
    elif player.you:
        helped = _("The other players’ choices helped you by about %(points)s.")
        cost = _("The other players’ choices cost you about %(points)s.")
    else:
        helped = _("The other players’ choices helped %(name)s by about %(points)s.")
        cost = _("The other players’ choices cost %(name)s about %(points)s.")
    return (helped if points > 0 else cost) % {"name": player, "rival": rival, "points": _so_many(points)}


def _luck(player: Name, points: int) -> str:
    if not points:
        return _("Luck was even.")
    if player.you:
        helped, cost = _("Luck helped you by about %(points)s."), _("Luck cost you about %(points)s.")
    else:
        helped = _("Luck helped %(name)s by about %(points)s.")
        cost = _("Luck cost %(name)s about %(points)s.")
    return (helped if points > 0 else cost) % {"name": player, "points": _so_many(points)}


def _so_many(points: int) -> str:
    """English has said "points" already, but other languages say it again."""
    told = npgettext("points that helped or cost", "%(count)s", "%(count)s", abs(points))
    return told % {"count": abs(points)}
