"""The first lesson. Its address says how far it has got, and it keeps the table's contract."""

import json

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.engine.variants import SIX
from games.lobby.lesson import LEARNER, STEPS, table_at
from games.lobby.lesson_felt import lesson_felt, lesson_players
from games.lobby.views.rules import show_rules_of
from games.table.drawing.motion import progress, steps
from games.table.showing import HtmxRequest
from games.table.views.sheets import show_pile
from games.words.lesson import NOT_THAT
from games.words.notices import Notice


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def lesson(request: HtmxRequest, step: int = 0) -> HttpResponse:
    _check(step)
    if request.method != "POST":
        return HttpResponse(status=204) if request.htmx else _show(request, step)
    if step == len(STEPS) or request.POST.get("move") != STEPS[step].move:
        return _show(request, step, NOT_THAT)
    if not request.htmx:
        return redirect(_url(step + 1))
    return _show(request, step + 1, seen=progress(table_at(step).view(LEARNER)))


@require_safe
def pile(request: HttpRequest, step: int) -> HttpResponse:
    _check(step)
    return show_pile(request, table_at(step).view(LEARNER), _url(step))


@require_safe
def rules(request: HttpRequest, step: int) -> HttpResponse:
    _check(step)
    return show_rules_of(request, SIX, 2, {"url": _url(step)})


def _check(step: int) -> None:
    if step > len(STEPS):
        raise Http404


def _url(step: int) -> str:
    return reverse("lesson_step", args=[step])


def _show(request: HtmxRequest, step: int, notice: Notice | None = None, seen: str = "") -> HttpResponse:
    felt = lesson_felt(table_at(step).view(LEARNER), step, notice)
    context = {
        "url": _url(step),
        "step": step,
        "step_count": len(STEPS),
        "felt": felt,
        "steps": json.dumps(steps(felt.view, [player.name for player in lesson_players()], seen)),
    }
    template = "lobby/lesson_felt.html" if request.htmx else "lobby/lesson.html"
    return render(request, template, context, status=notice.status if notice else 200)
