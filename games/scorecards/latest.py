"""A golfer's latest holes, found without reading the rest of a long history."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.play.models import HoleScore, SeatQuerySet


def latest_scores(seats: SeatQuerySet, wanted: Q, count: int) -> QuerySet[HoleScore]:
    """The last `count` of the seats' hole scores that are `wanted`, the latest first."""
    scores = HoleScore.objects.filter(wanted).order_by("-ended_at", "-pk")
    ended = seats.filter(Exists(scores.filter(seat=OuterRef("pk"))), ended_at__isnull=False)
    # Most of those matches have nine such holes, and all have one.
    for matches in (count // 8 + 1, count):
        latest = list(ended.order_by("-ended_at").values_list("pk", flat=True)[:matches])
        if len(latest) < matches:
            seats = seats.filter(Q(pk__in=latest) | Q(ended_at=None))
            break
        if (
            since := scores.filter(seat__in=latest)
            .values_list("ended_at", flat=True)[count - 1 : count]
            .first()
        ):
            seats = seats.exclude(ended_at__lt=since)  # no hole ends after its match
            break
    # Chosen by key first, so that the database never sorts whatever else is asked of them.
    return scores.filter(pk__in=scores.filter(seat__in=seats).values("pk")[:count])
