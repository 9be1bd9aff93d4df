"""A golfer's results in each format, added up by the database."""

from collections import Counter

from django.db.models import Count, F, Max, Min

from games.play.models import Golfer, HoleScore, Seat, SeatQuerySet
from games.scorecards.stats import History, Results, StatsGroup

COLUMNS = [f"match__{name}" for name in StatsGroup._fields]

Groups = dict[StatsGroup, Results]


def results_by_group(golfer: Golfer) -> Groups:
    """The group with the latest result comes first, and those with none come last."""
    alike = _counted(golfer).values_list(*COLUMNS, "match__level", "status")
    counted = alike.annotate(Count("pk"), Min("total"), ended=Max("ended_at"), newest=Max("pk"))
    latest_first = counted.order_by(F("ended").desc(nulls_last=True), "-newest")
    groups: Groups = {}
    for *named, level, status, count, lowest, _, _ in latest_first:
        groups.setdefault(StatsGroup(*named), Results()).add(level, status, count, lowest)
    return groups


def history(golfer: Golfer, group: StatsGroup) -> History:
    seats = _counted(golfer).filter(**dict(zip(COLUMNS, group, strict=True)))
    oldest_first = seats.order_by(F("ended_at").asc(nulls_last=True), "pk")
    # Every finished hole counts, whatever became of its match.
    scores = HoleScore.objects.filter(seat__in=seats).values_list("score").annotate(Count("pk"))
    return History(dict(oldest_first.values_list("pk", "status")), Counter(dict(scores)))


def _counted(golfer: Golfer) -> SeatQuerySet:
    seats = Seat.objects.filter(golfer=golfer).dealt().without_unplayed()
    return seats.where_kind(lambda kind: kind.counts_in_stats)
