"""A golfer's latest holes, found without reading the rest of a long history."""

from django.db.models import Q, QuerySet

from games.play.models import HoleScore, SeatQuerySet


def latest_scores(seats: SeatQuerySet, wanted: Q, count: int) -> QuerySet[HoleScore]:
    """The last `count` of the seats' hole scores that are `wanted`, the latest first."""
    scores = HoleScore.objects.filter(wanted).order_by("-ended_at", "-pk")
    # Chosen by key first, so that the database never sorts whatever else is asked of them.
    return scores.filter(pk__in=scores.filter(seat__in=_recent(seats, scores, count)).values("pk")[:count])


def _recent(seats: SeatQuerySet, scores: QuerySet[HoleScore], count: int) -> SeatQuerySet:
    """Goes back through the matches until they have that many. No hole ends after its match."""
    ended = seats.filter(ended_at__isnull=False).order_by("-ended_at").values_list("pk", flat=True)
    matches = count // 8 + 1  # most have nine holes
    while len(latest := list(ended[:matches])) == matches:
        if (
            since := scores.filter(seat__in=latest)
            .values_list("ended_at", flat=True)[count - 1 : count]
            .first()
        ):
            return seats.exclude(ended_at__lt=since)
        matches *= 8
    return seats.filter(Q(pk__in=latest) | Q(ended_at=None))
