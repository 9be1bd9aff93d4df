"""How a figure kept for each hole has moved over a golfer's matches."""

from datetime import datetime, timedelta
from math import ceil
from typing import NamedTuple

from django.db.models import Count, Max, QuerySet, Sum

from games.play.models import StoredHole
from games.scorecards.charts import Chart, Point, Tick, percent, scale_for, tenths
from games.table.dates import local_date, utc_date

MOST_POINTS = 24


class Stretch(NamedTuple):
    """One match, or several in a row."""

    until: datetime
    holes: int
    amount: float

    @property
    def average(self) -> float:
        return self.amount / self.holes


class Trend(NamedTuple):
    matches: list[Stretch]  # oldest first

    @property
    def overall(self) -> Stretch:
        return _joined(self.matches)

    @property
    def matches_a_point(self) -> int:
        return ceil(len(self.matches) / MOST_POINTS)

    @property
    def stretches(self) -> list[Stretch]:
        """Counted back from today, so that only the oldest can be short."""
        size = self.matches_a_point
        ends = range(len(self.matches), 0, -size)
        return [_joined(self.matches[max(0, end - size) : end]) for end in reversed(ends)]

    @property
    def chart(self) -> Chart:
        stretches = self.stretches
        scale = scale_for([stretch.average for stretch in stretches])
        points = [
            Point(percent(index + 0.5, len(stretches)), scale.y(stretch.average))
            for index, stretch in enumerate(stretches)
        ]
        first, last = stretches[0].until, stretches[-1].until
        ends = [(50, last)] if last - first < timedelta(days=1) else [(15, first), (85, last)]
        across = [Tick(at, utc_date(moment), moment) for at, moment in ends]
        rows = [(local_date(stretch.until), tenths(stretch.average)) for stretch in stretches]
        return Chart(scale, across, rows, line=points, dots=points)


def trend(holes: QuerySet[StoredHole], column: str) -> Trend | None:
    """Of the holes that have a value in `column`, if any do."""
    by_match = (
        holes.filter(**{f"{column}__isnull": False})
        .values("match")
        .annotate(until=Max("ended_at"), holes=Count("pk"), amount=Sum(column))
        .order_by("until", "match")
    )
    matches = [Stretch(*row) for row in by_match.values_list(*Stretch._fields)]
    return Trend(matches) if matches else None


def _joined(matches: list[Stretch]) -> Stretch:
    return Stretch(
        matches[-1].until, sum(match.holes for match in matches), sum(match.amount for match in matches)
    )
