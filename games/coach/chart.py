"""The margin that Pro expected at each of the player's decisions."""

import json
from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.coach.board import AnalysisBoard, Moment
from games.coach.decisions import PastHole, costliest
from games.scorecards.charts import Chart, Point, Tick, percent, scale_for
from games.words.phrases import tenths

# What a numbered dot takes up on a small phone, in percent of the plot.
DOT_WIDTH, DOT_HEIGHT = 7.5, 38


def margin_chart(holes: Sequence[PastHole], at: Moment) -> Chart:
    """Each hole is as wide as the next, and ends on the real margin. The costliest mistakes are numbered."""
    ranks = {(each.hole, each.move): str(rank) for rank, each in enumerate(costliest(holes), start=1)}
    points: list[Point] = []  # y is a margin until the scale is known
    rows = []
    margin_so_far = 0.0
    for index, hole in enumerate(holes):
        for made, decision in enumerate(hole.decisions):
            x = _x(holes, index, decision.move)
            expected = margin_so_far + decision.verdict.expected
            points.append(Point(x, expected))
            if decision.verdict.lost:
                rank = ranks.get((decision.hole, decision.move), "")
                points.append(Point(x, expected - decision.verdict.lost, rank))
            if len(holes) == 1:
                rows.append((_("After decision %(number)s") % {"number": made + 1}, tenths(points[-1].y)))
        margin_so_far += hole.breakdown.margin
        points.append(Point(percent(index + 1, len(holes)), margin_so_far))
        rows.append((_("After hole %(number)s") % {"number": hole.number}, tenths(margin_so_far)))
    scale = scale_for([point.y for point in points], most_gaps=4)
    line = [point._replace(y=scale.y(point.y)) for point in points]
    return Chart(
        scale,
        _across(holes),
        rows,
        line=line,
        dots=spaced([point for point in line if point.label]),
        dividers=[percent(index, len(holes)) for index in range(1, len(holes))],
        cursors=[_x(holes, index, at.move) for index, hole in enumerate(holes) if hole.number == at.hole],
    )


def spaced(dots: Sequence[Point]) -> list[Point]:
    """Dots that would cover each other move up or down, never sideways, so each still marks its move."""
    placed: list[Point] = []
    for dot in sorted(dots, key=lambda dot: dot.y):
        below_others = [other.y + DOT_HEIGHT for other in placed if abs(other.x - dot.x) < DOT_WIDTH]
        placed.append(dot._replace(y=max([dot.y, *below_others])))
    # Any that were pushed off the bottom come back, and push the others up.
    placed.sort(key=lambda dot: -dot.y)
    for index, dot in enumerate(placed):
        above_others = [other.y - DOT_HEIGHT for other in placed[:index] if abs(other.x - dot.x) < DOT_WIDTH]
        placed[index] = dot._replace(y=min([dot.y, 100, *above_others]))
    return placed


def chart_links(holes: Sequence[PastHole], board: AnalysisBoard) -> str:
    """As JSON, where each mistake lies across the chart, and its address."""
    return json.dumps(
        [
            [_x(holes, index, mistake.move), board.url(mistake.hole, mistake.move)]
            for index, hole in enumerate(holes)
            for mistake in hole.mistakes
        ]
    )


def _x(holes: Sequence[PastHole], index: int, move: int) -> float:
    return percent(index + (move - 1) / len(holes[index].played.moves), len(holes))


def _across(holes: Sequence[PastHole]) -> list[Tick]:
    if len(holes) == 1:
        return [Tick(5, pgettext("moment of a hole", "Deal")), Tick(95, pgettext("moment of a hole", "End"))]
    ticks = [Tick(percent(index + 0.5, len(holes)), str(hole.number)) for index, hole in enumerate(holes)]
    return ticks if len(ticks) <= 9 else ticks[::2]
