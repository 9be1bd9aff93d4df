"""How a figure kept for each hole has moved over a golfer's matches."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from math import ceil
from typing import NamedTuple

from django.db.models import Count, Max, QuerySet, Sum

from games.play.models import HoleScore
from games.scorecards.charts import Chart, Point, Tick, percent, scale_for
from games.table.dates import local_date, utc_date
from games.words.phrases import tenths

MOST_DOTS = 24


class Period(NamedTuple):
    """One match, or several in a row."""

    until: datetime
    holes: int
    amount: float

    @property
    def average(self) -> float:
        return self.amount / self.holes


class Trend(NamedTuple):
    matches: list[Period]  # oldest first

    @property
    def overall(self) -> Period:
        return _joined(self.matches)

    @property
    def matches_per_dot(self) -> int:
        return ceil(len(self.matches) / MOST_DOTS)

    @property
    def periods(self) -> list[Period]:
        """Counted back from today, so that only the oldest can be short."""
        size = self.matches_per_dot
        ends = range(len(self.matches), 0, -size)
        return [_joined(self.matches[max(0, end - size) : end]) for end in reversed(ends)]

    @property
    def chart(self) -> Chart:
        return line_chart([(period.until, period.average) for period in self.periods])


def line_chart(dots: Sequence[tuple[datetime, float]]) -> Chart:
    """Evenly spaced, the oldest first."""
    scale = scale_for([value for _, value in dots])
    points = [Point(percent(index + 0.5, len(dots)), scale.y(value)) for index, (_, value) in enumerate(dots)]
    first, last = dots[0][0], dots[-1][0]
    ends = [(50, last)] if last - first < timedelta(days=1) else [(15, first), (85, last)]
    across = [Tick(at, utc_date(moment), moment) for at, moment in ends]
    rows = [(local_date(moment), tenths(value)) for moment, value in dots]
    return Chart(scale, across, rows, line=points, dots=points)


def trend(scores: QuerySet[HoleScore], column: str) -> Trend | None:
    """Of the hole scores that have a value in `column`, if any do."""
    by_match = (
        scores.filter(**{f"{column}__isnull": False})
        .values("seat")
        .annotate(until=Max("ended_at"), holes=Count("pk"), amount=Sum(column))
        .order_by("until", "seat")
    )
    matches = [Period(*row) for row in by_match.values_list(*Period._fields)]
    return Trend(matches) if matches else None


def _joined(matches: list[Period]) -> Period:
    return Period(
        matches[-1].until, sum(match.holes for match in matches), sum(match.amount for match in matches)
    )
