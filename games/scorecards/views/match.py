"""One match: its scorecard, each hole, its record, and sharing them."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.engine.record import write_record
from games.play.golfers import own_match
from games.scorecards import services
from games.scorecards.access import Reading, reading
from games.table.scorecard import nines

CANNOT_SHARE = "Only a finished match can be shared, and a daily course only once its day is over."


@require_safe
@never_cache
def scorecard(request: HttpRequest, code: str) -> HttpResponse:
    return _show_scorecard(request, reading(request, code))


@require_http_methods(["GET", "HEAD", "POST"])
def share(request: HttpRequest, code: str) -> HttpResponse:
    match, shared = own_match(request, code), "stop" not in request.POST
    if request.method == "POST":
        if shared and not match.shareable:
            return _show_scorecard(request, Reading(match, own=True), CANNOT_SHARE)
        services.set_shared(match, shared)
    return redirect(reverse("scorecard", args=[code], fragment="sharing"))


@require_safe
@never_cache
def record(request: HttpRequest, code: str) -> HttpResponse:
    read = reading(request, code)
    return JsonResponse(write_record(read.match.record()._replace(seats=read.names)))


def _show_scorecard(request: HttpRequest, read: Reading, refusal: str = "") -> HttpResponse:
    match = read.match
    scores = [hole.scores for hole in match.record().holes]
    context = {
        "read": read,
        "match": match,
        "nines": nines(read.names, scores, match.length),
        "numbers": range(1, len(scores) + 1),
        "gap": abs(match.total - match.rival_total),
        "link": request.build_absolute_uri(reverse("scorecard", args=[match.code])),
        "refusal": refusal,
    }
    return render(request, "scorecards/scorecard.html", context, status=400 if refusal else 200)
