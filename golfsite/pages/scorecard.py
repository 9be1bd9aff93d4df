"""One match: its scorecard, its record, and sharing them."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.bots.par import par_of
from games.contests.commentary import results_link
from games.engine.results import Result, Scores, add_up, rival_total
from games.friends.commentary import tally
from games.lobby.sharing import link_to
from games.play.seating import set_shared
from games.table.best_play import best_players, performances
from games.table.drawing.scorecard import nines
from games.table.rendering import render_from
from games.table.viewers import Viewer, owner_viewer, readable_viewer
from games.words.margins import tell_unopposed
from games.words.phrases import together
from games.words.results import tell_best_play
from games.words.scorecards import tell_gone, tell_outcome, tell_total


@require_safe
@never_cache
def scorecard(request: HttpRequest, code: str) -> HttpResponse:
    return _show_scorecard(request, readable_viewer(request, code))


@require_http_methods(["GET", "HEAD", "POST"])
def share(request: HttpRequest, code: str) -> HttpResponse:
    viewer, shared = owner_viewer(request, code), "stop" not in request.POST
    if request.method == "POST":
        if shared and not viewer.seat.shareable:
            refusal = _(
                "Only a finished match can be shared, and a daily course or an event only once it has closed."
            )
            return _show_scorecard(request, viewer, refusal)
        set_shared(viewer.seat, shared)
    return redirect(reverse("scorecard", args=[code], fragment="sharing"))


@require_safe
@never_cache
def record(request: HttpRequest, code: str) -> HttpResponse:
    return JsonResponse(readable_viewer(request, code).written_record())


def _show_scorecard(request: HttpRequest, viewer: Viewer, refusal: str = "") -> HttpResponse:
    scores = [hole.scores for hole in viewer.match.finished_holes()]
    match = viewer.match
    totals = add_up(scores, match.seat_count)
    net = match.net_totals(totals)
    context: dict[str, object] = {
        "nines": nines(viewer.names, scores, match.length, par=par_of(match.rules)),
        "numbers": range(1, viewer.own_holes().count() + 1),
        "result": _result(viewer, net),
        "net_rows": zip(viewer.names, totals, match.allowances, net, strict=True) if match.net else None,
        "link": link_to(request, Viewer(viewer.seat, own=False).page_url("scorecard")),
        "refusal": refusal,
        "results": results_link(match) if viewer.seat.finished else None,
    }
    if viewer.match.kind.among_friends and viewer.seat.finished:
        played = performances(viewer)
        best_play = tell_best_play([viewer.names[seat] for seat in best_players(played)])
        context |= {"performances": played, "best_play": best_play, "tally": tally(viewer)}
    return render_from(request, viewer, "scorecards/scorecard.html", context, 400 if refusal else 200)


def _result(viewer: Viewer, net: Scores) -> str:
    """Empty unless the seat has finished."""
    seat, match, player = viewer.seat, viewer.match, viewer.player
    if not seat.finished:
        return ""
    total = net[seat.number]
    if match.kind.rivals_elsewhere:
        told = tell_total(player, total)
    elif seat.unopposed:
        told = tell_unopposed(player)
    else:
        gap = abs(total - rival_total(net, seat.number, match.stayers))
        told = tell_outcome(player, Result(seat.outcome), total=total, gap=gap, net=match.net)
    return together(told, tell_gone([viewer.names[each.number] for each in match.seating if each.abandoned]))
