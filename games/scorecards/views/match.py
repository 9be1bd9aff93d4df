"""One match: its scorecard, its record, and sharing them."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.engine.match import add_up
from games.play.outcomes import rival_total, stayers
from games.play.point_of_view import PointOfView
from games.play.services import set_shared
from games.play.visitors import own_point_of_view, readable_point_of_view
from games.table.best_play import performances, tell_best_play, tell_tally
from games.table.rendering import render_from
from games.table.scorecard import nines
from games.table.sharing import link_to

CANNOT_SHARE = "Only a finished match can be shared, and a daily course or an event only once it has closed."


@require_safe
@never_cache
def scorecard(request: HttpRequest, code: str) -> HttpResponse:
    return _show_scorecard(request, readable_point_of_view(request, code))


@require_http_methods(["GET", "HEAD", "POST"])
def share(request: HttpRequest, code: str) -> HttpResponse:
    pov, shared = own_point_of_view(request, code), "stop" not in request.POST
    if request.method == "POST":
        if shared and not pov.seat.shareable:
            return _show_scorecard(request, pov, CANNOT_SHARE)
        set_shared(pov.seat, shared)
    return redirect(reverse("scorecard", args=[code], fragment="sharing"))


@require_safe
@never_cache
def record(request: HttpRequest, code: str) -> HttpResponse:
    return JsonResponse(readable_point_of_view(request, code).written_record())


def _show_scorecard(request: HttpRequest, pov: PointOfView, refusal: str = "") -> HttpResponse:
    scores = [hole.scores for hole in pov.match.finished_holes()]
    match, number = pov.match, pov.seat.number
    totals = add_up(scores, match.seat_count)
    net = match.net_totals(totals)
    context = {
        "nines": nines(pov.names, scores, pov.match.length),
        "numbers": range(1, pov.own_holes().count() + 1),
        "gap": abs(net[number] - rival_total(net, number, stayers(match))),
        "gone": [pov.names[seat.number] for seat in match.seating if seat.abandoned and pov.seat.finished],
        "net_total": net[number],
        "net_rows": zip(pov.names, totals, match.allowances, net, strict=True) if match.net else None,
        "link": link_to(request, PointOfView(pov.seat, own=False).page_url("scorecard")),
        "refusal": refusal,
        "results": match.policy.results_link(match) if pov.seat.finished else None,
    }
    if pov.match.policy.among_friends and pov.seat.finished:
        played = performances(pov)
        best_play = tell_best_play(played, pov.names)
        context |= {"performances": played, "best_play": best_play, "tally": tell_tally(pov)}
    return render_from(request, pov, "scorecards/scorecard.html", context, 400 if refusal else 200)
