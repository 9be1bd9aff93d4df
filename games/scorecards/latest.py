"""A golfer's latest holes, found without reading the rest of a long history."""

from django.db.models import Q, QuerySet

from games.play.models import HoleScore, Seat, SeatQuerySet


def latest_scores(seats: SeatQuerySet, wanted: Q, count: int) -> QuerySet[HoleScore]:
    """The last `count` of the seats' hole scores that are `wanted`, the latest first."""
    seats = _late_enough(seats, wanted, count)
    scores = HoleScore.objects.filter(wanted).order_by("-ended_at", "-pk")
    # Chosen by key first, so that the database never sorts whatever else is asked of them.
    return scores.filter(pk__in=scores.filter(seat__in=seats).values("pk")[:count])


def _late_enough(seats: SeatQuerySet, wanted: Q, count: int) -> SeatQuerySet:
    """Narrows them to those in play, and those that ended late enough to hold any of those scores."""
    playing = list(seats.latest_in_play().values_list("pk", flat=True))
    latest = list(seats.latest_ended().values_list("pk", flat=True))
    seats = Seat.objects.filter(pk__in=playing + latest)
    # A few matches usually have enough holes, and no hole ends after its match.
    few = HoleScore.objects.filter(wanted, seat__in=latest[: count // 8 + 1]).order_by("-ended_at")
    since = few.values_list("ended_at", flat=True)[count - 1 : count].first()
    return seats.exclude(ended_at__lt=since) if since else seats
