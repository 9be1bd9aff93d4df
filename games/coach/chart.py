"""How a match swung at the player's decisions: the lead that Pro expected, or the chance of winning."""

import json
from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.bots.levels import Level
from games.bots.marks import MARKS
from games.bots.prospects import Prospects
from games.coach.board import AnalysisBoard, Moment
from games.coach.decisions import PastHole, costliest
from games.coach.handicap import Counted, handicap_history
from games.play.models import Seat, Status
from games.scorecards.charts import Chart, Point, Scale, Tick, percent, scale_for
from games.table.viewers import Viewer
from games.words.chances import percentage
from games.words.phrases import tenths

# What a numbered dot takes up on a small phone, in percent of the plot.
DOT_WIDTH, DOT_HEIGHT = 7.5, 38
_SHARES: dict[str, float] = {Status.WON: 1, Status.DRAWN: 0.5}  # of the win


def margin_chart(holes: Sequence[PastHole], at: Moment | None) -> Chart:
    """Each hole is as wide as the next, and ends on the real margin. The costliest mistakes are numbered."""
    ranks = _ranks(holes)
    points: list[Point] = []  # y is a margin until the scale is known
    rows = []
    margin_so_far = 0.0
    for index, hole in enumerate(holes):
        for made, decision in enumerate(hole.decisions):
            x, rank = _x(holes, index, decision.move), ranks.get((decision.hole, decision.move), "")
            expected = margin_so_far + decision.verdict.expected
            points.append(Point(x, expected))
            if decision.verdict.harm:
                points.append(Point(x, expected - decision.verdict.lost, rank))
            if len(holes) == 1:
                rows.append((_("After decision %(number)s") % {"number": made + 1}, tenths(points[-1].y)))
        margin_so_far += hole.breakdown.margin
        points.append(Point(percent(index + 1, len(holes)), margin_so_far))
        rows.append((_("After hole %(number)s") % {"number": hole.number}, tenths(margin_so_far)))
    return _chart(holes, at, scale_for([point.y for point in points], most_gaps=4), points, rows)


def has_chances(holes: Sequence[PastHole]) -> bool:
    """Not in a contest, nor from a review that an earlier release stored."""
    judged = all(each.verdict.chance is not None for hole in holes for each in hole.decisions)
    return judged and all(hole.match_score for hole in holes)


def chance_chart(viewer: Viewer, holes: Sequence[PastHole], at: Moment | None) -> Chart:
    """The same in percent, ending on the result once there is one."""
    seat, table, ranks, prospects = viewer.seat, viewer.match.table(), _ranks(holes), _prospects(viewer)
    played, points, rows = [hole.breakdown for hole in holes], [], []
    for index, hole in enumerate(holes):
        score = hole.match_score
        assert score
        points.append(Point(percent(index, len(holes)), 100 * prospects.at_deal(score, played[:index])))
        for made, (number, move, verdict) in enumerate(hole.decisions, start=1):
            rest = 1 - move / len(hole.played.moves)
            chance = prospects.during(score, played[:index], verdict.chance or 0, rest)
            points.append(Point(_x(holes, index, move), 100 * chance, ranks.get((number, move), "")))
            if len(holes) == 1:
                rows.append((_("After decision %(number)s") % {"number": made}, percentage(chance)))
        if table.over and hole.number == table.number:
            chance, told = _SHARES.get(seat.outcome, 0), str(Status(seat.outcome).label)
        else:
            after = viewer.match.score_after(table.scorecard[: hole.number], score.leavers)
            assert after
            told = percentage(chance := prospects.at_deal(after, played[: index + 1]))
        points.append(Point(percent(index + 1, len(holes)), 100 * chance))
        rows.append((_("After hole %(number)s") % {"number": hole.number}, told))
    return _chart(holes, at, Scale(0, 100, 50, in_percent=True), points, rows)


def _prospects(viewer: Viewer) -> Prospects:
    match = viewer.match
    at_deal = (_handicap_at_deal(each, own=viewer.own and each == viewer.seat) for each in match.seating)
    handicaps, settled = zip(*at_deal, strict=True)
    return Prospects(match.rules, viewer.seat.number, handicaps, all(settled), match.net)


def _handicap_at_deal(seat: Seat, *, own: bool) -> tuple[float, bool]:
    """With whether it had settled. Club's stands for one that is unknown, or not the reader's to know."""
    match, marks = seat.match, MARKS[seat.match.variant]
    if match.net:
        return seat.handicap or 0, not seat.provisional
    if seat.level:
        return marks[Level(seat.level)], True
    earned = handicap_history(
        Counted(seat.golfer_id if own else None, match.variant, match.started_at)
    ).handicap
    return (earned.points, earned.settled) if earned else (marks[Level.CLUB], False)


def _ranks(holes: Sequence[PastHole]) -> dict[tuple[int, int], str]:
    return {(each.hole, each.move): str(rank) for rank, each in enumerate(costliest(holes), start=1)}


def _chart(
    holes: Sequence[PastHole],
    at: Moment | None,
    scale: Scale,
    points: list[Point],
    rows: list[tuple[str, str]],
) -> Chart:
    line = [point._replace(y=scale.y(point.y)) for point in points]
    return Chart(
        scale,
        _across(holes),
        rows,
        line=line,
        dots=spaced([point for point in line if point.label]),
        dividers=[percent(index, len(holes)) for index in range(1, len(holes))],
        cursors=[
            _x(holes, index, at.move) for index, hole in enumerate(holes) if at and hole.number == at.hole
        ],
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
