"""The review of a match or a hole. Its three addresses open the one analysis board at different moments."""

from collections.abc import Sequence

from django.http import Http404, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.bots.review import Grade
from games.coach.board import AnalysisBoard, Moment
from games.coach.chart import chart_links, margin_chart
from games.coach.decisions import PastHole, all_mistakes, costliest, past_holes
from games.coach.question import ANSWER
from games.coach.steps import listed_turns
from games.coach.summary import summarise
from games.table.rendering import render_from
from games.table.showing import HtmxRequest
from games.table.viewers import Viewer, readable_viewer


@require_safe
@never_cache
def review(request: HtmxRequest, code: str) -> HttpResponse:
    """It opens at the first mistake."""
    viewer, asked = readable_viewer(request, code), request.GET.get("hole")
    holes = _holes(viewer, only=asked)
    if not holes:
        return render_from(request, viewer, "coach/no_review.html")
    first = next((Moment(each.hole, each.move) for each in all_mistakes(holes)), Moment(holes[0].number, 1))
    return _show(request, AnalysisBoard(viewer, holes, first, one_hole=bool(asked)))


@require_safe
@never_cache
def hole(request: HtmxRequest, code: str, number: int) -> HttpResponse:
    """It opens at the end of the hole, or with `step` at that turn. Step 0 is the deal."""
    viewer = readable_viewer(request, code)
    holes = _holes(viewer)
    shown = _numbered(holes, number)
    steps = [1, *(turn.moves[-1].number for turn in listed_turns(viewer.names, shown))]
    moves = {str(step): move for step, move in enumerate(steps)}
    move = moves.get(request.GET.get("step", ""), len(shown.positions))
    return _show(request, AnalysisBoard(viewer, holes, Moment(number, move), one_hole=False))


@require_safe
@never_cache
def try_again(request: HtmxRequest, code: str, number: int, move: int) -> HttpResponse:
    """Nothing is stored, so a try is a plain link: `?try=MOVE`, or `?answer`."""
    viewer, one_hole = readable_viewer(request, code), "from" in request.GET
    holes = _holes(viewer, only=str(number) if one_hole else None)
    if not 1 <= move <= len(_numbered(holes, number).positions):
        raise Http404
    pressed = ANSWER if ANSWER in request.GET else request.GET.get("try", "")
    return _show(request, AnalysisBoard(viewer, holes, Moment(number, move), one_hole, pressed))


def _holes(viewer: Viewer, only: str | None = None) -> list[PastHole]:
    chosen = [hole for hole in viewer.own_holes() if not only or only == str(hole.number)]
    if only and not chosen:
        raise Http404
    return past_holes(viewer, chosen)


def _numbered(holes: Sequence[PastHole], number: int) -> PastHole:
    for hole in holes:
        if hole.number == number:
            return hole
    raise Http404


def _show(request: HtmxRequest, board: AnalysisBoard) -> HttpResponse:
    """A step changes nothing outside the board, so htmx gets only that."""
    reviewed = [hole for hole in board.holes if hole.review]
    context: dict[str, object] = {"board": board, "question": board.question}
    if reviewed:
        context |= {"chart": margin_chart(reviewed, board.at), "chart_links": chart_links(reviewed, board)}
    status = 400 if board.question and board.question.refused else 200
    if request.htmx:
        return render_from(request, board.viewer, "coach/board.html", context, status)
    return render_from(
        request, board.viewer, "coach/review.html", context | _overview(board, reviewed), status
    )


def _overview(board: AnalysisBoard, reviewed: Sequence[PastHole]) -> dict[str, object]:
    mistakes = all_mistakes(reviewed)
    return {
        "holes": reviewed,
        "left_out": len(board.holes) - len(reviewed),
        "finished_holes": board.viewer.own_holes().count(),
        "summary": summarise(board.viewer, reviewed, one_hole=board.one_hole) if reviewed else None,
        "costliest": costliest(reviewed),
        "blunder_count": sum(mistake.verdict.grade is Grade.BLUNDER for mistake in mistakes),
        "mistake_count": len(mistakes),
        "decision_count": sum(len(hole.decisions) for hole in reviewed),
    }
