"""The margin that Pro expected at each of the player's decisions."""

from collections.abc import Sequence

from games.coach.decisions import Decision
from games.coach.holes import ReviewedHole
from games.scorecards.charts import Chart, Point, Tick, percent, scale_for, tenths


def margin_chart(holes: Sequence[ReviewedHole], costliest: Sequence[Decision]) -> Chart:
    """Each hole is as wide as the next, and ends on the real margin. The `costliest` are numbered."""
    ranks = {(slip.hole, slip.move): str(rank) for rank, slip in enumerate(costliest, start=1)}
    points: list[Point] = []  # y is in strokes until the scale is known
    rows = []
    banked = 0.0
    for index, hole in enumerate(holes):
        for made, decision in enumerate(hole.decisions):
            x = percent(index + made / len(hole.decisions), len(holes))
            expected = banked + decision.verdict.expected
            points.append(Point(x, expected))
            rank = ranks.get((decision.hole, decision.move), "")
            points.append(Point(x, expected - decision.verdict.lost, rank))
            if len(holes) == 1:
                rows.append((f"After decision {made + 1}", tenths(points[-1].y)))
        banked += hole.breakdown.margin
        points.append(Point(percent(index + 1, len(holes)), banked))
        rows.append((f"After hole {hole.number}", tenths(banked)))
    scale = scale_for([point.y for point in points])
    line = [point._replace(y=scale.y(point.y)) for point in points]
    return Chart(
        scale,
        _across(holes),
        rows,
        line=line,
        dots=[point for point in line if point.label],
        fences=[percent(index, len(holes)) for index in range(1, len(holes))],
    )


def _across(holes: Sequence[ReviewedHole]) -> list[Tick]:
    if len(holes) == 1:
        return [Tick(5, "Deal"), Tick(95, "End")]
    ticks = [Tick(percent(index + 0.5, len(holes)), str(hole.number)) for index, hole in enumerate(holes)]
    return ticks if len(ticks) <= 9 else ticks[::2]
