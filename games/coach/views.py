"""The review of a match or a hole, and trying a decision again."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.coach.chart import margin_chart
from games.coach.decisions import Decision, decisions
from games.coach.holes import costliest, reviewed
from games.coach.position import Position
from games.coach.replay import steps
from games.coach.summary import summarise
from games.coach.tries import judge_try
from games.engine.moves import DISCARD, Move
from games.play.reviews import review_of
from games.play.table import discard_needs_flip
from games.scorecards.access import Reading, reading


@require_safe
@never_cache
def review(request: HttpRequest, code: str) -> HttpResponse:
    read, asked = reading(request, code), request.GET.get("hole")
    finished = list(read.match.holes.all())
    chosen = [hole for hole in finished if not asked or asked == str(hole.number)]
    if asked and not chosen:
        raise Http404
    holes = reviewed(chosen, read.names)
    context = {
        "read": read,
        "match": read.match,
        "number": chosen[0].number if asked else None,
        "finished_holes": len(finished),
        "left_out": len(chosen) - len(holes),
        "holes": holes,
    }
    if holes:
        slips = costliest(holes)
        context |= {
            "summary": summarise(read, holes, one_hole=bool(asked)),
            "chart": margin_chart(holes, slips),
            "slip_count": sum(len(hole.slips) for hole in holes),
            "decision_count": sum(len(hole.decisions) for hole in holes),
            "positions": [Position(slip, _answer(slip)) for slip in slips],
        }
    return render(request, "coach/review.html", context)


@require_safe
@never_cache
def try_again(request: HttpRequest, code: str, number: int, move: int) -> HttpResponse:
    """Nothing is stored, so a try is a plain link: `?try=MOVE`, or `?answer`."""
    read = reading(request, code)
    decision = _decision(read, number, move)
    asked, legal = request.GET.get("try"), decision.view.legal
    throwing = asked == str(DISCARD) and discard_needs_flip(legal)
    tried = next((judge_try(decision, each) for each in legal if str(each) == asked), None)
    answered = "answer" in request.GET or bool(tried and tried.solved)
    notes = ({"Tried": tried.move} if tried else {}) | (_answer(decision) if answered else {})
    refused = bool(asked and not tried and not throwing)
    context = {
        "read": read,
        "match": read.match,
        "decision": decision,
        "position": Position(decision, notes, choosing=not answered, throwing=throwing),
        "tried": tried,
        "answered": answered,
        "refused": refused,
    }
    return render(request, "coach/try_again.html", context, status=400 if refused else 200)


@require_safe
@never_cache
def hole(request: HttpRequest, code: str, number: int) -> HttpResponse:
    read = reading(request, code)
    stored = get_object_or_404(read.match.holes, number=number)
    played = stored.replay()
    review = review_of(stored, played)
    made = decisions(number, played, review, read.names) if review else []
    replay = steps(played, read.names, [decision for decision in made if decision.verdict.is_mistake])
    last = len(replay) - 1
    at = next((index for index in range(last) if request.GET.get("step") == str(index)), last)
    context = {
        "read": read,
        "match": read.match,
        "number": number,
        "finished_holes": read.match.holes.count(),
        "steps": replay,
        "step": replay[at],
        "at": at,
        "last": last,
    }
    return render(request, "coach/hole.html", context)


def _decision(read: Reading, number: int, move: int) -> Decision:
    for hole in reviewed(read.match.holes.filter(number=number), read.names):
        for decision in hole.decisions:
            if decision.move == move:
                return decision
    raise Http404


def _answer(decision: Decision) -> dict[str, Move]:
    return {"Played": decision.verdict.played, "Best": decision.verdict.best}
