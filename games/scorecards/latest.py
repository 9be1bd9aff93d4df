"""A golfer's latest holes, found without reading the rest of a long history."""

from datetime import UTC, datetime

from django.db.models import Q, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce

from games.play.models import HoleScore, SeatQuerySet

MOST_MATCHES = 300  # ended ones that are looked through, if the latest few have too few holes
LONG_AGO = datetime.fromtimestamp(0, UTC)


def latest_scores(seats: SeatQuerySet, wanted: Q, count: int) -> QuerySet[HoleScore]:
    """The last `count` of the seats' hole scores that are `wanted`, the latest first."""
    scores = HoleScore.objects.filter(wanted).order_by("-ended_at", "-pk")
    # Chosen by key first, so that the database never sorts whatever else is asked of them.
    return scores.filter(pk__in=scores.filter(seat__in=seats).values("pk")[:count])


def latest_seats(seats: SeatQuerySet, wanted: Q, count: int) -> SeatQuerySet:
    """Narrows them to those in play, and those that ended late enough to hold any of those scores."""
    ended = seats.filter(ended_at__isnull=False).order_by("-ended_at", "-pk")
    # A few matches usually have enough holes, and no hole ends after its match.
    few = HoleScore.objects.filter(wanted, seat__in=ended[: count // 8 + 1]).order_by("-ended_at")
    since = Coalesce(_end_of(few, count), _end_of(ended, MOST_MATCHES), Value(LONG_AGO))
    return seats.in_play_or_ended_since(since)


def _end_of(latest_first: QuerySet[HoleScore] | SeatQuerySet, number: int) -> Subquery:
    return Subquery(latest_first.values("ended_at")[number - 1 : number])
