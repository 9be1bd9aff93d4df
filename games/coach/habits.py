"""The kind of mistake that has lately cost a golfer the most."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import QuerySet

from games.bots.review import Habit
from games.play.models import HoleScore
from games.play.reviews import readable_review

RECENT_HOLES = 90


class Mistake(NamedTuple):
    lost: float
    code: str
    hole: int
    move: int


class CostlyHabit(NamedTuple):
    habit: Habit
    mistakes: list[Mistake]
    holes: int  # that were looked through

    @property
    def lost(self) -> float:
        return sum(mistake.lost for mistake in self.mistakes)

    @property
    def worst(self) -> Mistake:
        return max(self.mistakes)


def costliest_habit(scores: QuerySet[HoleScore]) -> CostlyHabit | None:
    latest = scores.exclude(strokes_lost=None).order_by("-ended_at", "-pk").values("pk")[:RECENT_HOLES]
    # Chosen by key first, so that the database never sorts the reviews themselves.
    recent = HoleScore.objects.filter(pk__in=latest).values_list(
        "seat__number", "seat__match__code", "hole__number", "hole__review"
    )
    mistakes = defaultdict(list)
    for seat, code, number, written in recent:
        review = readable_review(written)
        for move, verdict in enumerate(review.verdicts if review else (), start=1):
            if verdict.seat == seat and verdict.habit:
                mistakes[verdict.habit].append(Mistake(verdict.lost, code, number, move))
    habits = [CostlyHabit(habit, each, len(recent)) for habit, each in sorted(mistakes.items())]
    return max(habits, key=lambda habit: habit.lost, default=None)
