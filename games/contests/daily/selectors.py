"""What the daily's pages read."""

from datetime import date, timedelta

from django.db.models import QuerySet

from games.engine.variants import Variant
from games.play.models import FINISHED, Course, Golfer, Kind, StoredMatch, today

ONE_DAY = timedelta(days=1)


def attempt(golfer: Golfer | None, variant: Variant, day: date) -> StoredMatch | None:
    course = Course.objects.filter(day=day, variant=variant.key).values("pk")[:1]
    return _dailies(golfer).filter(course=course, spare=False).defer("state").first()


def streak(golfer: Golfer | None) -> int:
    """Days in a row with a finished course of either game. It holds until today is over."""
    days = set(_dailies(golfer).filter(status__in=FINISHED).values_list("course__day", flat=True))
    last = today() if today() in days else today() - ONE_DAY
    length = 0
    while last - length * ONE_DAY in days:
        length += 1
    return length


def neighbours(variant: Variant, day: date) -> tuple[date | None, date | None]:
    """The nearest days before and after that have a board to show."""
    days = Course.objects.filter(variant=variant.key).order_by("day").values_list("day", flat=True)
    after = days.filter(day__gt=day).first() or (today() if day < today() else None)
    return days.filter(day__lt=day).last(), after


def _dailies(golfer: Golfer | None) -> QuerySet[StoredMatch]:
    return golfer.matches.filter(kind=Kind.DAILY) if golfer else StoredMatch.objects.none()
