"""A course of shared deals, and each golfer's one attempt at it."""

from django.db import transaction

from games.engine.cards import card_codes, shuffled
from games.play.changes import standings_changed
from games.play.formats import Format
from games.play.kinds import Kind
from games.play.locks import lock_golfer
from games.play.models import Course, DamagedMatchError, Golfer, Member, Seat, SeatQuerySet
from games.play.seating import rename_computers, start_match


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
    kind: Kind,
    course: Course,
    number: int = 0,
    name: str = "",
    handicap: float | None = None,
    member: Member | None = None,
) -> Seat:
    lock_golfer(golfer.pk)  # so that two presses make one attempt
    if begun := attempt_by(golfer, course.pk):
        return begun
    seat = start_match(golfer, chosen, kind, course, number)
    seat.name, seat.handicap, seat.member = name, handicap, member
    seat.save(update_fields=["name", "handicap", "member"])
    rename_computers(seat.match)
    standings_changed(course.pk)
    return seat


def merge_attempts(guest: Golfer, into: Golfer) -> None:
    """Where only one attempt at a course may stand, marks the other. Call before the guest's seats move."""
    theirs = Seat.objects.filter(golfer__in=[guest, into], extra_attempt=False)
    single = theirs.where_kind(lambda kind: kind.one_attempt_counts)
    in_both = single.filter(
        golfer=guest, match__course__in=single.filter(golfer=into).values("match__course")
    )
    for course in Course.objects.filter(pk__in=in_both.values("match__course")).defer("decks"):
        both = single.filter(match__course=course).select_related("match")
        extra = max(both, key=lambda seat: _precedence(seat, course, into))
        Seat.objects.filter(pk=extra.pk).update(extra_attempt=True)
        standings_changed(course.pk)


def _precedence(seat: Seat, course: Course, account: Golfer) -> tuple[bool, bool, bool, int]:
    """The lowest stands: the first begun that has a move. After the close, no place is lost to a sign-in."""
    placed = course.closed and seat.finished and course.places(seat.ended_at)
    return not placed, placed and seat.golfer_id != account.pk, not has_a_move(seat), seat.match_id


def has_a_move(seat: Seat) -> bool:
    """The entrant leads the first hole, so any move is theirs."""
    try:
        played = seat.match.table()
    except DamagedMatchError:
        return True
    return bool(played.earlier or played.hole.moves)
