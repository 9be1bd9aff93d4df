from datetime import UTC, date, datetime, time
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.contests.daily import results, selectors
from games.contests.daily.services import daily_format, start_or_resume
from games.engine.variants import NINE, SIX, VARIANTS, Variant
from games.play.golfers import current_golfer, golfer_to_play, own_match
from games.play.models import Golfer, Kind, today
from leaderboard.boards import daily_board
from leaderboard.forms import PageForm
from leaderboard.ranking import own_row, read_page

LEADERS = 5


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def daily(request: HttpRequest) -> HttpResponse:
    viewer, day = current_golfer(request), today()
    starting = request.method == "POST"
    if starting and (variant := VARIANTS.get(request.POST.get("variant") or NINE.key)):
        attempt = selectors.attempt(viewer, variant, day)
        return redirect(attempt or start_or_resume(golfer_to_play(request), variant))
    context = {
        "day": day,
        "closes": datetime.combine(day + selectors.ONE_DAY, time.min, UTC),
        "streak": selectors.streak(viewer),
        "courses": [_summary(viewer, variant, day) for variant in (NINE, SIX)],
        "refused": starting,
    }
    return render(request, "daily/today.html", context, status=400 if starting else 200)


@require_safe
@never_cache
def course(request: HttpRequest, game: str, day: date) -> HttpResponse:
    """One day's board, and the viewer's result once they have finished."""
    if game not in VARIANTS or day > today():
        raise Http404
    viewer, variant = current_golfer(request), VARIANTS[game]
    attempt = selectors.attempt(viewer, variant, day)
    before, after = selectors.neighbours(variant, day)
    context: dict[str, Any] = {
        "variant": variant,
        "day": day,
        "open": day == today(),
        "before": before,
        "after": after,
        "attempt": attempt,
        "page": PageForm(request.GET).read(daily_board(daily_format(variant), day), viewer),
    }
    if attempt and attempt.finished and (result := results.result(attempt)):
        streak = selectors.streak(viewer) if day == today() else 0
        text = results.share_text(result, day, streak, request.build_absolute_uri(reverse("daily")))
        context |= {"result": result, "streak": streak, "share_text": text}
    return render(request, "daily/course.html", context)


@require_safe
@never_cache
def standing(request: HttpRequest, code: str) -> HttpResponse:
    """The line that the table shows at the end of a daily match."""
    match = own_match(request, code)
    day = match.course and match.course.day
    if not (day and match.finished and match.kind == Kind.DAILY):
        raise Http404
    own = own_row(daily_board(match.format, day), match.golfer)
    return render(request, "daily/standing.html", {"match": match, "own": own})


def _summary(viewer: Golfer | None, variant: Variant, day: date) -> dict[str, Any]:
    return {
        "variant": variant,
        "attempt": selectors.attempt(viewer, variant, day),
        "page": read_page(daily_board(daily_format(variant), day), viewer, size=LEADERS),
    }
