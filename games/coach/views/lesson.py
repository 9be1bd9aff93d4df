"""The first lesson. Its address says how far it has got, and it keeps the table's contract."""

import json

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.coach.lesson import STEPS, table_at
from games.coach.lesson_scene import LessonSeat, lesson_scene
from games.engine.variants import SIX
from games.play.state import write_table
from games.table import motion
from games.table.prompts import Notice
from games.table.views.rules import show_rules_of
from games.table.views.sheets import show_pile
from games.table.views.table import HtmxRequest

NOT_THAT = Notice("Not that one.", 400)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def lesson(request: HtmxRequest, step: int = 0) -> HttpResponse:
    pov = _seat_at(step)
    if request.method != "POST":
        return HttpResponse(status=204) if request.htmx else _show(request, pov)
    if step == len(STEPS) or request.POST.get("move") != STEPS[step].move:
        return _show(request, pov, NOT_THAT)
    if not request.htmx:
        return redirect(reverse("lesson_step", args=[step + 1]))
    return _show(request, _seat_at(step + 1), seen=motion.progress(table_at(step)))


@require_safe
def pile(request: HttpRequest, step: int) -> HttpResponse:
    pov = _seat_at(step)
    pov.match.state = write_table(table_at(step))  # the sheet replays it
    return show_pile(request, pov)


@require_safe
def rules(request: HttpRequest, step: int) -> HttpResponse:
    return show_rules_of(request, SIX, 2, {"pov": _seat_at(step)})


def _seat_at(step: int) -> LessonSeat:
    if step > len(STEPS):
        raise Http404
    return LessonSeat.at(step)


def _show(
    request: HtmxRequest, pov: LessonSeat, notice: Notice | None = None, seen: str = ""
) -> HttpResponse:
    context = {
        "url": pov.url,
        "step": pov.step,
        "step_count": len(STEPS),
        "scene": lesson_scene(pov, notice),
        "steps": json.dumps(motion.steps(pov, table_at(pov.step), seen)),
    }
    template = "coach/lesson_felt.html" if request.htmx else "coach/lesson.html"
    return render(request, template, context, status=notice.status if notice else 200)
