"""How a hole or a match came out."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext

from games.engine.results import Result, Scores
from games.engine.scoring import score
from games.engine.view import View
from games.words.names import Name, shortened
from games.words.phrases import as_sentence, commas, listed, signed, together

MOST_NAMES = 2  # in a prompt, which has room for no more

# By whether it was a knock, and whether a penalty was paid: to the player, and of them.
_PENALTIES = {
    (False, True): (
        gettext_lazy("You went out without the lowest score, so %(before)s became %(after)s."),
        gettext_lazy("%(name)s went out without the lowest score, so %(before)s became %(after)s."),
    ),
    (False, False): (
        gettext_lazy("You went out without the lowest score, but only a score above 0 doubles."),
        gettext_lazy("%(name)s went out without the lowest score, but only a score above 0 doubles."),
    ),
    (True, True): (
        gettext_lazy("You knocked without the lowest score, so %(before)s became %(after)s."),
        gettext_lazy("%(name)s knocked without the lowest score, so %(before)s became %(after)s."),
    ),
    (True, False): (
        gettext_lazy("You knocked without the lowest score, but only a score above 0 doubles."),
        gettext_lazy("%(name)s knocked without the lowest score, but only a score above 0 doubles."),
    ),
}


def tell_scores(scores: Scores, names: Sequence[Name]) -> str:
    return as_sentence(_figures(zip(names, map(signed, scores), strict=True)))


def tell_tally(wins: Sequence[tuple[Name, int]]) -> str:
    """At a friends' table."""
    names = shortened([name for name, _count in wins])
    return _figures(zip(names, (count for _name, count in wins), strict=True))


def tell_penalty(view: View, names: Sequence[Name]) -> str:
    """For a finished hole. Empty unless there is a penalty and the seat that went out lost."""
    totals = [score(view.variant, grid).total for grid in view.grids]
    if view.out is None or view.variant.out_penalty == "none" or totals[view.out] == min(totals):
        return ""
    name, before, paid = names[view.out], totals[view.out], view.penalties()[view.out]
    told = _PENALTIES[view.variant.played_face_down, bool(paid)][not name.you]
    return told % {"name": name, "before": signed(before), "after": signed(before + paid)}


def tell_hole_winner(number: int, scores: Scores, names: Sequence[Name]) -> str:
    first, *others = sorted(_lowest(scores, names), key=lambda name: not name.you)
    if len(others) >= MOST_NAMES:
        told = _("Hole %(number)s is a tie.")
    elif others and first.you:
        told = _("You and %(other)s tie hole %(number)s.")
    elif others:
        told = _("%(name)s and %(other)s tie hole %(number)s.")
    else:
        told = _("You win hole %(number)s.") if first.you else _("%(name)s wins hole %(number)s.")
    return told % {"number": number, "name": first, "other": listed(others)}


def tell_result(own: Result | None, totals: Scores, names: Sequence[Name]) -> str:
    """`totals` and `names` are of those who stayed."""
    if own in (Result.WON, Result.DRAWN):
        return _("You win!") if own is Result.WON else _("A draw.")
    if not (winners := _lowest(totals, names)):
        return _("Nobody wins.")
    if len(winners) == 1:
        return _("%(name)s wins.") % {"name": winners[0]}
    return _("%(names)s tie.") % {"names": listed(winners)}


def explain_result(view: View, *, net: bool, some_gone: bool) -> str:
    return together(
        view.holes_left and _("A total reached %(target)s.") % {"target": view.variant.target},
        net and _("That is with handicaps."),
        some_gone and _("Only those who stayed get a place."),
    )


def tell_best_play(best: Sequence[Name]) -> str:
    others = [name for name in best if not name.you]
    if len(others) < len(best):
        if not others:
            return _("You played best, leaving luck aside.")
        return _("You and %(names)s played best, leaving luck aside.") % {"names": listed(others)}
    told = ngettext(
        "%(names)s played best, leaving luck aside.", "%(names)s played best, leaving luck aside.", len(best)
    )
    return told % {"names": listed(best)} if best else ""


def _figures(by_name: Iterable[tuple[Name, object]]) -> str:
    return commas(
        pgettext("a player’s score", "%(name)s %(figure)s") % {"name": name, "figure": figure}
        for name, figure in by_name
    )


def _lowest(scores: Scores, names: Sequence[Name]) -> list[Name]:
    return [name for name, points in zip(names, scores, strict=True) if points == min(scores)]
