"""The review of a match or a hole, the replay of a hole, and trying a decision again."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.coach.chart import margin_chart
from games.coach.decisions import Decision, decisions
from games.coach.holes import costliest, reviewed
from games.coach.past_table import past_table
from games.coach.question import Question
from games.coach.replay import replay_steps
from games.coach.summary import summarise
from games.coach.tries import judge_try
from games.engine.moves import Move
from games.play.point_of_view import PointOfView
from games.play.presses import opens_flip
from games.play.reviews import review_of
from games.play.visitors import readable_point_of_view
from games.table.rendering import render_from


@require_safe
@never_cache
def review(request: HttpRequest, code: str) -> HttpResponse:
    pov, asked = readable_point_of_view(request, code), request.GET.get("hole")
    finished = list(pov.own_holes())
    chosen = [hole for hole in finished if not asked or asked == str(hole.number)]
    if asked and not chosen:
        raise Http404
    holes = reviewed(pov, chosen)
    context: dict[str, object] = {
        "number": chosen[0].number if asked else None,
        "origin": "hole" if asked else None,
        "finished_holes": len(finished),
        "left_out": len(chosen) - len(holes),
        "holes": holes,
    }
    if holes:
        mistakes = costliest(holes)
        context |= {
            "summary": summarise(pov, holes, one_hole=bool(asked)),
            "chart": margin_chart(holes, mistakes),
            "mistake_count": sum(len(hole.mistakes) for hole in holes),
            "decision_count": sum(len(hole.decisions) for hole in holes),
            "questions": [Question(pov, mistake, _answer(mistake)) for mistake in mistakes],
        }
    return render_from(request, pov, "coach/review.html", context)


@require_safe
@never_cache
def hole(request: HttpRequest, code: str, number: int) -> HttpResponse:
    pov = readable_point_of_view(request, code)
    stored = get_object_or_404(pov.own_holes(), number=number)
    played = stored.replay()
    review = review_of(stored, played)
    made = decisions(number, played, review, pov.names) if review else []
    mistakes = [decision for decision in made if decision.verdict.is_mistake]
    steps = replay_steps(pov, played, mistakes, stored.stand_in_moves)
    last = len(steps) - 1
    at = next((index for index in range(last) if request.GET.get("step") == str(index)), last)
    context = {
        "number": number,
        "finished_holes": pov.own_holes().count(),
        "steps": steps,
        "step": steps[at],
        "table": past_table(pov, steps[at].view, last=steps[at].turn),
        "at": at,
        "last": last,
    }
    return render_from(request, pov, "coach/hole.html", context)


@require_safe
@never_cache
def try_again(request: HttpRequest, code: str, number: int, move: int) -> HttpResponse:
    """Nothing is stored, so a try is a plain link: `?try=MOVE`, or `?answer`."""
    pov = readable_point_of_view(request, code)
    decision = _decision(pov, number, move)
    asked, legal = request.GET.get("try"), decision.view.legal
    awaiting_flip = opens_flip(decision.view, asked)
    tried = next((judge_try(decision, each) for each in legal if str(each) == asked), None)
    answered = "answer" in request.GET or bool(tried and tried.solved)
    notes = ({"Tried": tried.move} if tried else {}) | (_answer(decision) if answered else {})
    refused = bool(asked and not tried and not awaiting_flip)
    context = {
        "decision": decision,
        "question": Question(pov, decision, notes, open=not answered, awaiting_flip=awaiting_flip),
        "tried": tried,
        "refused": refused,
        "from_hole": number if request.GET.get("from") else None,
    }
    return render_from(request, pov, "coach/try_again.html", context, 400 if refused else 200)


def _decision(pov: PointOfView, number: int, move: int) -> Decision:
    for hole in reviewed(pov, pov.own_holes().filter(number=number)):
        for decision in hole.decisions:
            if decision.move == move:
                return decision
    raise Http404


def _answer(decision: Decision) -> dict[str, Move]:
    return {"Played": decision.verdict.played, "Best": decision.verdict.best}
