"""What the daily's pages read."""

from datetime import date

from games.contests.attempts import attempt_by
from games.engine.variants import Variant
from games.play.models import Course, Golfer, Seat, today


def attempt(golfer: Golfer | None, variant: Variant, day: date) -> Seat | None:
    course = Course.objects.filter(day=day, variant=variant.key).values_list("pk", flat=True)
    return attempt_by(golfer, course.first()) if golfer else None


def neighbours(variant: Variant, day: date) -> tuple[date | None, date | None]:
    """The nearest days before and after that have a board to show."""
    days = Course.objects.filter(variant=variant.key).order_by("day").values_list("day", flat=True)
    after = days.filter(day__gt=day).first() or (today() if day < today() else None)
    return days.filter(day__lt=day).last(), after
