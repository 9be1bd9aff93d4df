from datetime import date
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.contests.daily import results, selectors, services
from games.contests.daily.boards import by_points_lost, with_points_lost
from games.contests.daily.services import daily_format
from games.contests.daily.streaks import streak
from games.contests.standings import asks_for_points_lost
from games.engine.variants import NINE, VARIANTS, Variant
from games.lobby.sharing import link_to
from games.play.models import Course, Seat, today
from games.play.visitors import current_golfer, golfer_to_play, usual_game
from games.words.names import unused_computer_name
from leaderboard.boards import daily_board
from leaderboard.forms import PageForm
from leaderboard.ranking import read_page

LEADERS = 5


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def daily(request: HttpRequest) -> HttpResponse:
    viewer, day = current_golfer(request), today()
    starting = request.method == "POST"
    if starting and (variant := VARIANTS.get(request.POST.get("variant") or NINE.key)):
        attempt = selectors.attempt(viewer, variant, day)
        return redirect(attempt or services.enter(golfer_to_play(request), variant))
    attempts = {game: selectors.attempt(viewer, game, day) for game in VARIANTS.values()}
    attempt = attempts.pop(featured := _featured(request, attempts))
    page = read_page(daily_board(daily_format(featured), day), viewer, size=LEADERS)
    context = {
        "day": day,
        "closes": Course(day=day).closes,
        "streak": streak(viewer),
        "opponent": unused_computer_name([request.user.get_username()]),
        "variant": featured,
        "attempt": attempt,
        "page": with_points_lost(page) if _has_played(attempt) else page,
        "others": attempts.items(),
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
    board, paging = daily_board(daily_format(variant), day), PageForm(request.GET)
    page, shows_lost = paging.read(board, viewer), _has_played(attempt)
    by_lost = shows_lost and asks_for_points_lost(request.GET)
    listing = paging.read(by_points_lost(board), viewer) if by_lost else page
    context: dict[str, Any] = {
        "variant": variant,
        "day": day,
        "open": day == today(),
        "closed": day != today(),
        "closes": Course(day=day).closes,
        "opponent": attempt and attempt.match.seating[-1].name,
        "before": before,
        "after": after,
        "attempt": attempt,
        "page": page,
        "listing": with_points_lost(listing) if shows_lost else listing,
        "by_lost": by_lost,
    }
    if attempt and attempt.finished:
        context |= _result(request, attempt, day)
    return render(request, "daily/course.html", context)


def _result(request: HttpRequest, attempt: Seat, day: date) -> dict[str, Any]:
    result = results.daily_result(attempt)
    if result is None:
        return {}
    days = streak(attempt.golfer) if day == today() else None
    text = results.share_text(result, day, days.length if days else 0, link_to(request, reverse("daily")))
    return {"result": result, "streak": days, "share_text": text}


def _featured(request: HttpRequest, attempts: dict[Variant, Seat | None]) -> Variant:
    """The course that they began last today, or else that of the game which they play."""
    begun = max(filter(None, attempts.values()), key=lambda seat: (seat.playing, seat.pk), default=None)
    return VARIANTS[begun.match.variant] if begun else usual_game(request)


def _has_played(attempt: Seat | None) -> bool:
    """Until then, the others' points lost would hint at how hard the deals are."""
    return attempt is not None and attempt.finished
