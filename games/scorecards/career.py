"""A golfer's results in each format. The old part of a long history is added up once, and cached."""

from datetime import datetime
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import Count, F
from django.utils import timezone

from games.play.models import Golfer, HoleScore, Seat, SeatQuerySet, Status
from games.scorecards.latest import LONG_AGO
from games.scorecards.stats import Results, SeatResult, StatsGroup

MOST_READ = 30  # ended matches that are read afresh each time
KEPT_SECONDS = 30 * 24 * 60 * 60
LAYOUT = 2  # raise this when `Results` or stored results change, since it is cached as it stands

Groups = dict[StatsGroup, Results]


class Career(NamedTuple):
    until: datetime
    seats: int  # that had ended by then. If that changes, as at a sign-in, it is added up again
    groups: Groups


def results_by_group(golfer: Golfer) -> Groups:
    """The group with the latest result comes first."""
    seats, key = Seat.objects.filter(golfer=golfer), f"career:{LAYOUT}:{golfer.pk}"
    career = cache.get(key)
    if career is None or seats.filter(ended_at__lte=career.until).count() != career.seats:
        career = Career(LONG_AGO, 0, {})
    later = seats.filter(ended_at__gt=career.until)
    if later[MOST_READ:].exists():
        now = timezone.now()
        ended = seats.filter(ended_at__lte=now).count()
        career = Career(now, ended, _add(career.groups, later.filter(ended_at__lte=now)))
        cache.set(key, career, KEPT_SECONDS)
    groups = _add(career.groups, seats.exclude(ended_at__lte=career.until))
    return dict(sorted(groups.items(), key=lambda pair: bool(pair[1].played))[::-1])


def _add(groups: Groups, seats: SeatQuerySet) -> Groups:
    """The group played most lately comes last."""
    seats = seats.dealt().without_unplayed().where_kind(lambda kind: kind.counts_in_stats)
    columns = [f"match__{name}" for name in StatsGroup._fields]
    oldest_first = seats.order_by(F("ended_at").asc(nulls_last=True), "pk")
    for *named, pk, level, status, total in oldest_first.values_list(
        *columns, "pk", "match__level", "status", "total"
    ):
        group = StatsGroup(*named)
        groups.setdefault(group, Results()).add(SeatResult(pk, level, status, total))
        if status != Status.PLAYING:
            groups[group] = groups.pop(group)
    # Every finished hole counts, whatever became of its match.
    scores = HoleScore.objects.filter(seat__in=seats).values_list(
        *(f"seat__{name}" for name in columns), "score"
    )
    for *named, score, holes in scores.annotate(Count("pk")):
        groups.setdefault(StatsGroup(*named), Results()).scores[score] += holes
    return groups
