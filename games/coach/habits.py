"""The kind of slip that has lately cost a golfer the most."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import QuerySet

from games.bots.review import Habit
from games.play.models import StoredHole
from games.play.reviews import readable_review
from games.play.table import PLAYER

RECENT_HOLES = 90


class Slip(NamedTuple):
    lost: float
    code: str
    hole: int
    move: int


class CostlyHabit(NamedTuple):
    habit: Habit
    slips: list[Slip]
    holes: int  # that were looked through

    @property
    def lost(self) -> float:
        return sum(slip.lost for slip in self.slips)

    @property
    def worst(self) -> Slip:
        return max(self.slips)


def costliest_habit(holes: QuerySet[StoredHole]) -> CostlyHabit | None:
    latest = holes.exclude(strokes_lost=None).order_by("-ended_at", "-pk").values("pk")[:RECENT_HOLES]
    # Chosen by key first, so that the database never sorts the reviews themselves.
    recent = StoredHole.objects.filter(pk__in=latest).values_list("match__code", "number", "review")
    slips = defaultdict(list)
    for code, number, written in recent:
        review = readable_review(written)
        for move, verdict in enumerate(review.verdicts if review else (), start=1):
            if verdict.seat == PLAYER and verdict.habit:
                slips[verdict.habit].append(Slip(verdict.lost, code, number, move))
    habits = [CostlyHabit(habit, each, len(recent)) for habit, each in sorted(slips.items())]
    return max(habits, key=lambda habit: habit.lost, default=None)
