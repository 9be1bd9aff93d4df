"""A course of shared deals, and each golfer's one attempt at it."""

from django.db import transaction

from games.contests.policy import ContestPolicy
from games.engine.cards import card_codes, shuffled
from games.play.changes import ring_standings
from games.play.formats import Format
from games.play.locks import lock_golfer
from games.play.models import Course, Golfer, Seat, SeatQuerySet
from games.play.services import start_match


def shuffle_decks(chosen: Format) -> list[list[str]]:
    deck = chosen.rules.deck_for(chosen.opponents + 1)
    return [card_codes(shuffled(deck)) for _ in range(chosen.length)]


def attempts(*course_ids: int) -> SeatQuerySet:
    return Seat.objects.people().filter(match__course__in=course_ids, extra_attempt=False)


def attempt_by(golfer: Golfer | None, course_id: int | None) -> Seat | None:
    """Where both of a golfer's attempts stand, this is the first."""
    if golfer is None or course_id is None:
        return None
    return attempts(course_id).filter(golfer=golfer).with_matches().order_by("match").first()


@transaction.atomic
def start_or_resume(
    golfer: Golfer,
    chosen: Format,
    policy: ContestPolicy,
    course: Course,
    number: int = 0,
    name: str = "",
    handicap: float | None = None,
) -> Seat:
    lock_golfer(golfer.pk)  # so that two presses make one attempt
    if begun := attempt_by(golfer, course.pk):
        return begun
    seat = start_match(golfer, chosen, policy, course, number)
    seat.name, seat.handicap = name, handicap
    seat.save(update_fields=["name", "handicap"])
    ring_standings(course.pk)
    return seat


def merge_attempts(guest: Golfer, into: Golfer) -> None:
    """Where only one attempt at a course may stand, marks the later. Call before the guest's seats move."""
    theirs = Seat.objects.filter(golfer__in=[guest, into], extra_attempt=False).order_by("match")
    single = theirs.where_policy(
        lambda kind: isinstance(kind, ContestPolicy) and not kind.both_attempts_stand
    )
    entered = set()
    for pk, course in list(single.values_list("pk", "match__course")):
        if course in entered:
            Seat.objects.filter(pk=pk).update(extra_attempt=True)
            ring_standings(course)
        entered.add(course)
