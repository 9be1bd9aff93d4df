"""What each kind of mistake has cost a golfer lately."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from math import ceil
from typing import NamedTuple

from django.db.models import Q, QuerySet

from games.bots.habits import Habit
from games.bots.marks import HOLES
from games.play.models import HoleScore, SeatQuerySet
from games.play.reviews import readable_review
from games.scorecards.charts import Point, percent
from games.scorecards.latest import latest_scores
from games.words.phrases import semicolons, tenths

RECENT_HOLES = 270
MOST_PERIODS = 6


class Mistake(NamedTuple):
    lost: float
    habit: Habit
    code: str
    hole: int
    move: int  # both counted from 1


class HabitCost(NamedTuple):
    habit: Habit
    times: int
    cost: float  # in nine holes, like the next. Neither is shown until that many have been played
    by_period: list[float]  # oldest first
    most: float  # that any habit cost in any period, so that all are drawn to one scale

    @property
    def bars(self) -> list[Point]:
        """The top of each."""
        return [
            Point(percent(index + 0.5, MOST_PERIODS), 100 - percent(cost, self.most), tenths(cost))
            for index, cost in enumerate(self.by_period)
        ]

    @property
    def figures(self) -> str:
        """The bars in words. A comma could be taken for a decimal mark."""
        return semicolons(map(tenths, self.by_period))


class Habits(NamedTuple):
    costs: list[HabitCost]  # the costliest first
    holes: int
    holes_per_period: int

    @property
    def holes_needed(self) -> int:
        return max(0, HOLES - self.holes)


def recent_scores(seats: SeatQuerySet) -> QuerySet[HoleScore]:
    return latest_scores(seats, Q(strokes_lost__isnull=False), RECENT_HOLES)


def mistakes_by_hole(scores: QuerySet[HoleScore]) -> Iterator[list[Mistake]]:
    """From the stored reviews."""
    columns = "seat__number", "seat__match__code", "hole__number", "hole__review"
    for seat, code, number, written in scores.values_list(*columns):
        review = readable_review(written)
        yield [
            Mistake(verdict.lost, verdict.habit, code, number, move)
            for move, verdict in enumerate(review.verdicts if review else (), start=1)
            if verdict.seat == seat and verdict.habit
        ]


def habits(seats: SeatQuerySet) -> Habits | None:
    holes = list(mistakes_by_hole(recent_scores(seats)))
    if not any(holes):
        return None
    # Counted back from today in whole nines. A shorter one that is left over is too little for a bar.
    size = HOLES * ceil(len(holes) / HOLES / MOST_PERIODS)
    periods = [holes[start : start + size] for start in range(0, len(holes) - HOLES + 1, size)][::-1]
    losses: dict[Habit, list[float]] = defaultdict(list)
    by_period: dict[Habit, list[float]] = defaultdict(lambda: [0.0] * len(periods))
    for mistake in chain(*holes):
        losses[mistake.habit].append(mistake.lost)
    for index, period in enumerate(periods):
        for mistake in chain(*period):
            by_period[mistake.habit][index] += mistake.lost * HOLES / len(period)
    most = max(map(max, by_period.values()), default=1)
    costs = [
        HabitCost(habit, len(lost), sum(lost) * HOLES / len(holes), by_period[habit], most)
        for habit, lost in losses.items()
    ]
    return Habits(sorted(costs, key=lambda each: -each.cost), len(holes), size)
