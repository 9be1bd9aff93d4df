"""The review of a match or a hole, and the analysis board that lies one press behind it."""

from collections.abc import Sequence

from django.http import Http404, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.bots.review import Grade
from games.coach.board import CHANCE, AnalysisBoard, Moment
from games.coach.chart import chance_chart, chart_links, has_chances, margin_chart
from games.coach.decisions import PastHole, all_mistakes, costliest, past_holes
from games.coach.moments import best_moment, key_moments
from games.coach.question import ANSWER
from games.coach.steps import listed_turns
from games.coach.summary import summarise
from games.table.rendering import render_from
from games.table.showing import HtmxRequest
from games.table.viewers import Viewer, readable_viewer


@require_safe
@never_cache
def review(request: HtmxRequest, code: str) -> HttpResponse:
    viewer, asked = readable_viewer(request, code), request.GET.get("hole")
    holes, one_hole = _holes(viewer, only=asked), bool(asked)
    if not holes:
        return render_from(request, viewer, "coach/no_review.html")
    reviewed = [hole for hole in holes if hole.review]
    mistakes = all_mistakes(reviewed)
    worst = next((Moment(each.hole, each.move) for each in costliest(reviewed)), Moment(holes[0].number, 1))
    board = AnalysisBoard(viewer, holes, worst, one_hole, chart=request.GET.get("chart", ""))
    context = _swing(board, cursor=None) | {
        "holes": reviewed,
        "left_out": len(holes) - len(reviewed),
        "summary": summarise(viewer, reviewed, one_hole=one_hole) if reviewed else None,
        "moments": key_moments(viewer, reviewed, one_hole=one_hole),
        "best_moment": best_moment(viewer, reviewed, one_hole=one_hole),
        "blunder_count": sum(mistake.verdict.grade is Grade.BLUNDER for mistake in mistakes),
        "mistake_count": len(mistakes),
        "decision_count": sum(len(hole.decisions) for hole in reviewed),
    }
    return render_from(request, viewer, "coach/review.html", context)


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
    viewer, asked = readable_viewer(request, code), request.GET
    holes = _holes(viewer, only=str(number) if "from" in asked else None)
    if not 1 <= move <= len(_numbered(holes, number).positions):
        raise Http404
    board = AnalysisBoard(
        viewer,
        holes,
        Moment(number, move),
        one_hole="from" in asked,
        pressed=ANSWER if ANSWER in asked else asked.get("try", ""),
        missed=asked.get("missed", ""),
        chart=asked.get("chart", ""),
    )
    return _show(request, board)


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
    context = _swing(board, cursor=board.at) | {"question": board.question}
    status = 400 if board.question and board.question.refused else 200
    template = "coach/board.html" if request.htmx else "coach/analysis.html"
    return render_from(request, board.viewer, template, context, status)


def _swing(board: AnalysisBoard, cursor: Moment | None) -> dict[str, object]:
    """The chance of winning is of the whole match, so the review of one hole among several has none."""
    reviewed, seat = [hole for hole in board.holes if hole.review], board.viewer.seat
    if not reviewed:
        return {"board": board}
    whole = not board.one_hole or seat.match.length == 1
    offers_chance = whole and has_chances(reviewed)
    shows_chance = offers_chance and board.chart == CHANCE
    return {
        "board": board,
        "chart": chance_chart(board.viewer, reviewed, cursor)
        if shows_chance
        else margin_chart(reviewed, cursor),
        "chart_links": chart_links(reviewed, board),
        "offers_chance": offers_chance,
        "shows_chance": shows_chance,
    }
