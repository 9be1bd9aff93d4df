"""A golfer's figures, counted from columns so that no match has to be replayed."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from django.db.models import Count, F, QuerySet
from django.utils.http import urlencode

from games.engine.variants import Variant
from games.play.formats import LEVEL_CHOICES, describe_terms, stored_rules
from games.play.models import FINISHED, HoleScore, SeatQuerySet, Status


class StatsGroup(NamedTuple):
    """A format at any level. Scores are comparable only within one."""

    variant: str
    length: int
    opponents: int
    house_rules: str

    @property
    def rules(self) -> Variant:
        return stored_rules(self.variant, self.house_rules)

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def terms(self) -> str:
        return describe_terms(self.rules, self.length, self.opponents)

    @property
    def query(self) -> dict[str, str]:
        query = {"variant": self.variant, "holes": str(self.length), "opponents": str(self.opponents)}
        return query | {"rules": self.house_rules} if self.house_rules else query

    @property
    def query_string(self) -> str:
        return urlencode(self.query)


class SeatResult(NamedTuple):
    level: str
    status: str
    total: int


class Results:
    """A match given up counts as played and not won, so that quitting never helps."""

    def __init__(self, results: Sequence[SeatResult]) -> None:
        """`results` come oldest first."""
        self.ended = [result for result in results if result.status != Status.PLAYING]
        statuses = [result.status for result in self.ended]
        self.played = len(statuses)
        self.unfinished = len(results) - self.played
        self.won = statuses.count(Status.WON)
        self.drawn = statuses.count(Status.DRAWN)
        self.lost = statuses.count(Status.LOST)
        self.given_up = statuses.count(Status.GIVEN_UP)
        streaks = [len(list(run)) if status == Status.WON else 0 for status, run in groupby(statuses)] or [0]
        self.streak, self.longest_streak = streaks[-1], max(streaks)

    @property
    def win_rate(self) -> float | None:
        return 100 * self.won / self.played if self.played else None

    @property
    def best_total(self) -> int | None:
        return min((result.total for result in self.ended if result.status in FINISHED), default=None)

    @property
    def by_level(self) -> list[tuple[str, "Results"]]:
        """A match among friends has no level."""
        levels = LEVEL_CHOICES + [("", "Friends")] * any(not result.level for result in self.ended)
        return [
            (name, Results([result for result in self.ended if result.level == level]))
            for level, name in levels
        ]


def results_by_group(seats: SeatQuerySet) -> dict[StatsGroup, Results]:
    """The group played most lately comes first."""
    latest_first = _counted(seats).order_by(F("ended_at").desc(nulls_last=True), "-pk")
    columns = (*(f"match__{name}" for name in StatsGroup._fields), "match__level", "status", "total")
    results = defaultdict(list)
    for *group, level, status, total in latest_first.values_list(*columns):
        results[StatsGroup(*group)].append(SeatResult(level, status, total))
    return {group: Results(each[::-1]) for group, each in results.items()}


def scores_in(seats: SeatQuerySet, group: StatsGroup) -> QuerySet[HoleScore]:
    """Every finished hole counts, whatever became of its match."""
    in_group = {f"match__{name}": value for name, value in group._asdict().items()}
    return HoleScore.objects.filter(seat__in=_counted(seats).filter(**in_group))


def score_counts(scores: QuerySet[HoleScore]) -> dict[int, int]:
    return dict(scores.values_list("score").annotate(Count("pk")))


def _counted(seats: SeatQuerySet) -> SeatQuerySet:
    return seats.dealt().without_unplayed().where_policy(lambda policy: policy.counts_in_stats)
