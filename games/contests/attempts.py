"""What the daily and challenges share: each golfer gets one attempt at a course."""

from django.db import transaction

from games.play.formats import Format
from games.play.kinds import Policy
from games.play.locks import lock_golfer
from games.play.models import Course, Golfer, Seat, SeatQuerySet
from games.play.services import start_match


def attempts(course_id: int) -> SeatQuerySet:
    """The latest first."""
    return Seat.objects.people().filter(match__course=course_id, extra_attempt=False).order_by("-match")


def attempt_by(golfer: Golfer | None, course_id: int | None) -> Seat | None:
    """A sign-in can leave a golfer with two attempts at a challenge. This is then the first."""
    if golfer is None or course_id is None:
        return None
    return attempts(course_id).filter(golfer=golfer).with_matches().last()


@transaction.atomic
def start_or_resume(golfer: Golfer, chosen: Format, policy: Policy, course: Course, number: int = 0) -> Seat:
    lock_golfer(golfer.pk)  # so that two presses make one attempt
    return attempt_by(golfer, course.pk) or start_match(golfer, chosen, policy, course, number)
