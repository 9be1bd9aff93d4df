"""What the daily's pages read."""

from datetime import date, timedelta

from games.contests.attempts import attempt_by
from games.contests.daily.policy import DAILY
from games.engine.variants import Variant
from games.play.models import Course, Golfer, Seat, SeatQuerySet, today

ONE_DAY = timedelta(days=1)


def attempt(golfer: Golfer | None, variant: Variant, day: date) -> Seat | None:
    course = Course.objects.filter(day=day, variant=variant.key).values_list("pk", flat=True)
    return attempt_by(golfer, course.first()) if golfer else None


def streak(golfer: Golfer | None) -> int:
    """Days in a row with a finished course of either game. It holds until today is over."""
    days = set(dailies(golfer).finished().values_list("match__course__day", flat=True))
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


def dailies(golfer: Golfer | None) -> SeatQuerySet:
    return Seat.objects.filter(golfer=golfer, match__kind=DAILY.kind) if golfer else Seat.objects.none()
