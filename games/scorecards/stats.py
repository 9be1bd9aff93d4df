"""A golfer's figures, counted from columns so that no match has to be replayed."""

from collections import Counter
from typing import NamedTuple

from django.utils.http import urlencode
from django.utils.translation import pgettext

from games.engine.variants import Variant
from games.play.formats import LEVEL_CHOICES, stored_rules
from games.play.models import FINISHED, Status
from games.words.matches import describe_terms, game_name

CHARTED_MATCHES = 240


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
        return game_name(self.rules)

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


class Results:
    """A match given up counts as played and not won, so that quitting never helps."""

    def __init__(self) -> None:
        self.counts: Counter[tuple[str, str]] = Counter()  # by level and status
        self.best_total: int | None = None

    def add(self, level: str, status: str, count: int, lowest_total: int) -> None:
        self.counts[level, status] += count
        if status in FINISHED and (self.best_total is None or lowest_total < self.best_total):
            self.best_total = lowest_total

    @property
    def tally(self) -> Counter[str]:
        """By status."""
        tally: Counter[str] = Counter()
        for (_, status), count in self.counts.items():
            tally[status] += count
        return tally

    @property
    def played(self) -> int:
        return self.counts.total() - self.tally[Status.PLAYING]

    @property
    def win_rate(self) -> float | None:
        return 100 * self.tally[Status.WON] / self.played if self.played else None

    @property
    def by_level(self) -> list[tuple[str, "Results"]]:
        """A match among friends has no level."""
        with_friends = any(not level and status != Status.PLAYING for level, status in self.counts)
        friends = [("", pgettext("opponents", "Friends"))] if with_friends else []
        return [(str(name), self._at(level)) for level, name in (*LEVEL_CHOICES, *friends)]

    def _at(self, level: str) -> "Results":
        results = Results()
        results.counts.update({key: count for key, count in self.counts.items() if key[0] == level})
        return results


class History(NamedTuple):
    """A golfer's matches and holes in one group."""

    statuses: dict[int, str]  # by seat id, the oldest first
    scores: Counter[int]  # how many holes ended on each

    @property
    def charted_seats(self) -> list[int]:
        return list(self.statuses)[-CHARTED_MATCHES:]

    @property
    def streak(self) -> int:
        return self._streaks()[-1]

    @property
    def longest_streak(self) -> int:
        return max(self._streaks())

    @property
    def holes(self) -> int:
        return self.scores.total()

    @property
    def average(self) -> float:
        return sum(score * holes for score, holes in self.scores.items()) / self.holes

    def _streaks(self) -> list[int]:
        """The wins in a row, at the start and after each ended match."""
        streaks = [0]
        for status in self.statuses.values():
            if status != Status.PLAYING:
                streaks.append(streaks[-1] + 1 if status == Status.WON else 0)
        return streaks
