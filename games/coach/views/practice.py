"""Puzzles. They keep the table's contract, so its keys and its sheets work here too."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.bots.habits import Habit
from games.coach.models import PuzzleProgress
from games.coach.progress import count_try, last_try, progress_of
from games.coach.puzzle_felt import puzzle_felt
from games.coach.puzzles import Focus, Puzzle, find_puzzle, next_puzzle, puzzle_of
from games.coach.question import ANSWER, Question
from games.engine.variants import VARIANTS
from games.lobby.views.rules import show_rules_of
from games.play.models import Golfer, today
from games.play.visitors import current_golfer, golfer_to_play
from games.table.showing import HtmxRequest
from games.table.views.sheets import show_pile, show_seat

HABITS = {habit.value: habit for habit in Habit}


@require_safe
@never_cache
def practice(request: HtmxRequest) -> HttpResponse:
    golfer, focus = current_golfer(request), _focus(request)
    refused = any(request.GET.get(name) and name not in focus.query for name in ("habit", "variant"))
    if not refused and (found := next_puzzle(golfer, focus)):
        return _show(request, golfer, found, found.question())
    context = {"focus": focus, "refused": refused, "progress": progress_of(golfer)}
    return render(request, "coach/no_puzzle.html", context, status=400 if refused else 200)


@require_safe
@never_cache
def puzzle_of_the_day(request: HtmxRequest) -> HttpResponse:
    golfer = current_golfer(request)
    found = _puzzle_for(golfer, puzzle_of(today()).key)
    tried = last_try(golfer, found.key)
    return _show(
        request, golfer, found, found.question(ANSWER if tried and tried.solved_today else ""), tried
    )


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def puzzle(request: HtmxRequest, key: str) -> HttpResponse:
    """A try is kept when it is posted, and shown by `?try=`."""
    if request.htmx and "revision" in request.GET:
        return HttpResponse(status=204)  # an open table asking whether it is still right
    golfer = current_golfer(request)
    found = _puzzle_for(golfer, key)
    posted = request.method == "POST"
    question = found.question(request.POST.get("move", "") if posted else request.GET.get("try", ""))
    if posted and (question.tried or question.pressed == ANSWER):
        golfer, missed_with = golfer or golfer_to_play(request), "" if question.answered else question.pressed
        count_try(golfer, found.key, found.habit, solved=question.solved, missed_with=missed_with)
    if posted and not request.htmx and not question.refused:
        return redirect(f"{found.url}?{urlencode({'try': question.pressed} | _focus(request).query)}")
    tried = last_try(golfer, found.key)
    return _show(
        request, golfer, found, found.question(question.pressed, tried.missed_with if tried else ""), tried
    )


@require_safe
@never_cache
def moves(request: HttpRequest, key: str) -> HttpResponse:
    found = _puzzle(request, key)
    tried = last_try(current_golfer(request), found.key)
    question = found.question(ANSWER, tried.missed_with if tried else "")
    context = {"url": found.url, "puzzle": found, "question": question}
    return render(request, "coach/puzzle_moves.html", context)


@require_safe
@never_cache
def pile(request: HttpRequest, key: str) -> HttpResponse:
    found = _puzzle(request, key)
    return show_pile(request, found.view, found.url)


@require_safe
@never_cache
def log(request: HttpRequest, key: str) -> HttpResponse:
    found = _puzzle(request, key)
    return render(
        request, "coach/puzzle_log.html", {"url": found.url, "log": puzzle_felt(found.question()).log}
    )


@require_safe
@never_cache
def seat(request: HttpRequest, key: str, number: int) -> HttpResponse:
    found = _puzzle(request, key)
    return show_seat(request, puzzle_felt(found.question()), number, found.url)


@require_safe
@never_cache
def rules(request: HttpRequest, key: str) -> HttpResponse:
    found = _puzzle(request, key)
    return show_rules_of(request, found.view.variant, len(found.names), {"url": found.url, "puzzle": found})


def _puzzle(request: HttpRequest, key: str) -> Puzzle:
    return _puzzle_for(current_golfer(request), key)


def _puzzle_for(golfer: Golfer | None, key: str) -> Puzzle:
    if found := find_puzzle(golfer, key):
        return found
    raise Http404


def _focus(request: HttpRequest) -> Focus:
    given = request.POST or request.GET
    game = given.get("variant", "")
    return Focus(HABITS.get(given.get("habit", "")), game if game in VARIANTS else "")


def _show(
    request: HtmxRequest,
    golfer: Golfer | None,
    found: Puzzle,
    question: Question,
    tried: PuzzleProgress | None = None,
) -> HttpResponse:
    focus = _focus(request)
    context = {
        "puzzle": found,
        "question": question,
        "url": found.url,
        "felt": puzzle_felt(question),
        "steps": "[]",
        "focus": focus,
        "next_url": reverse("practice", query=focus.query),
        "of_the_day": found.key == puzzle_of(today()).key,
        "last_try": tried,
        "progress": progress_of(golfer),
    }
    template = "coach/puzzle_felt.html" if request.htmx else "coach/puzzle.html"
    return render(request, template, context, status=400 if question.refused else 200)
