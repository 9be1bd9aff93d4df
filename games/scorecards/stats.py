"""A golfer's figures, counted from columns so that no match has to be replayed."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from django.db.models import Count, F, QuerySet
from django.utils.http import urlencode

from games.engine.variants import VARIANTS
from games.play.formats import LEVEL_CHOICES
from games.play.models import FINISHED, Kind, Status, StoredHole, StoredMatch


class Game(NamedTuple):
    """A format at any level. Scores are comparable only within one."""

    variant: str
    length: int
    opponents: int

    @property
    def name(self) -> str:
        return VARIANTS[self.variant].name

    @property
    def terms(self) -> str:
        holes = "Quick round" if self.length == 1 else f"{self.length} holes"
        return f"{holes}, {self.opponents} opponent{'s' * (self.opponents > 1)}"

    @property
    def query(self) -> dict[str, str]:
        return {"variant": self.variant, "holes": str(self.length), "opponents": str(self.opponents)}

    @property
    def query_string(self) -> str:
        return urlencode(self.query)


class Outcome(NamedTuple):
    level: str
    status: str
    total: int


class Results:
    """A match given up counts as played and not won, so that quitting never helps."""

    def __init__(self, outcomes: Sequence[Outcome]) -> None:
        """`outcomes` come oldest first."""
        self.ended = [outcome for outcome in outcomes if outcome.status != Status.PLAYING]
        statuses = [outcome.status for outcome in self.ended]
        self.played = len(statuses)
        self.unfinished = len(outcomes) - self.played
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
        return min((outcome.total for outcome in self.ended if outcome.status in FINISHED), default=None)

    @property
    def by_level(self) -> list[tuple[str, "Results"]]:
        return [
            (name, Results([outcome for outcome in self.ended if outcome.level == level]))
            for level, name in LEVEL_CHOICES
        ]


def results_by_game(matches: QuerySet[StoredMatch]) -> dict[Game, Results]:
    """The game played most lately comes first."""
    latest_first = _counted(matches).order_by(F("ended_at").desc(nulls_last=True), "-pk")
    outcomes = defaultdict(list)
    for variant, length, opponents, *outcome in latest_first.values_list(*Game._fields, *Outcome._fields):
        outcomes[Game(variant, length, opponents)].append(Outcome(*outcome))
    return {game: Results(each[::-1]) for game, each in outcomes.items()}


def holes_of(matches: QuerySet[StoredMatch], game: Game) -> QuerySet[StoredHole]:
    """Every finished hole counts, whatever became of its match."""
    return StoredHole.objects.filter(match__in=_counted(matches).filter(**game._asdict()))


def score_counts(holes: QuerySet[StoredHole]) -> dict[int, int]:
    return dict(holes.order_by().values_list("score").annotate(Count("pk")))


def _counted(matches: QuerySet[StoredMatch]) -> QuerySet[StoredMatch]:
    """A challenge is played on deals that can be known, and a match never moved in was not played."""
    return matches.exclude(kind=Kind.CHALLENGE).exclude(status=Status.UNPLAYED)
