"""Deleting golfers. Their seats are emptied, and a match goes only with its last person."""

from collections.abc import Iterator

from django.db import transaction
from django.db.models import PROTECT, Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from games.play.changes import standings_changed
from games.play.locks import lock_golfers, lock_match, lock_matches_of, pausing_afterwards
from games.play.models import Announcement, Course, Golfer, Match, Seat, Status, today
from games.play.seating import announce, continue_without_leaver, unseat
from games.play.signals import matches_going, vacated
from games.words.names import FORMER_PLAYER

MATCHES_IN_A_STEP = 25


def delete_golfers(golfers: QuerySet[Golfer]) -> None:
    for _ in deleting_in_steps(golfers):
        pass


def deleting_in_steps(golfers: QuerySet[Golfer]) -> Iterator[None]:
    """Yields after each short transaction but the last. If it is left off, another call does the rest."""
    theirs = Seat.objects.filter(golfer__in=golfers)
    alone = _matches_of_nobody_else(theirs, golfers)
    # First the tables where somebody may be waiting.
    shared = theirs.exclude(match__in=alone).order_by(F("ended_at").asc(nulls_first=True))
    for pk in list(shared.values_list("pk", flat=True)):
        with pausing_afterwards():
            _vacate(theirs.filter(pk=pk), golfers)
        yield
    matches = list(alone.values_list("pk", flat=True))
    for start in range(0, len(matches), MATCHES_IN_A_STEP):
        with pausing_afterwards():
            _vacate(theirs.filter(match__in=matches[start : start + MATCHES_IN_A_STEP]), golfers)
        yield
    with transaction.atomic():
        _lock_tables(theirs)
        leaving = Golfer.objects.filter(pk__in=lock_golfers(golfers, deleting=True))  # they start no more
        _vacate(Seat.objects.filter(golfer__in=leaving), leaving)  # any that they were given meanwhile
        leaving.delete()


def unused_courses() -> QuerySet[Course]:
    """Past or undated ones that no PROTECT key points at: that of a match, a challenge or an event."""
    needs = [relation.name for relation in Course._meta.related_objects if relation.on_delete is PROTECT]
    return Course.objects.filter(Q(day=None) | Q(day__lt=today()), **dict.fromkeys(needs, None))


@transaction.atomic
def _vacate(seats: QuerySet[Seat], leaving: QuerySet[Golfer]) -> None:
    _lock_tables(seats)
    _delete_matches(_matches_of_nobody_else(seats, leaving))
    # One at a time, since the stand-in's turn for one seat can change the totals of the next.
    while seat := seats.first():
        _empty(seat)


def _lock_tables(seats: QuerySet[Seat]) -> None:
    """With all the people at them, whose standings change if the stand-in ends a hole."""
    lock_matches_of(seats)
    people = Seat.objects.people().filter(match__in=seats.values("match"))
    lock_golfers(Golfer.objects.filter(pk__in=people.values("golfer")))


def _matches_of_nobody_else(seats: QuerySet[Seat], golfers: QuerySet[Golfer]) -> QuerySet[Match]:
    others = Seat.objects.people().filter(match=OuterRef("pk")).exclude(golfer__in=golfers)
    return Match.objects.filter(~Exists(others), pk__in=seats.values("match"))


def _delete_matches(matches: QuerySet[Match]) -> None:
    courses = list(matches.exclude(course=None).values_list("course", flat=True))
    matches_going.send(Match, matches=matches)
    matches.delete()
    for course in set(courses):
        standings_changed(course)
    unused_courses().filter(pk__in=courses).delete()


def _empty(seat: Seat) -> None:
    """The row is replaced, so that all that was the person's goes: scores, hints, sharing and challenges."""
    match = lock_match(seat.match_id)  # a rematch may have seated them since the others were locked
    if not match.dealt:
        unseat(match, seat)
        return
    was_playing = seat.playing
    on_device = Seat.objects.playing().filter(shares_with=seat)
    on_device.update(status=Status.GIVEN_UP, ended_at=timezone.now())
    seat.delete()
    emptied = Seat.objects.create(
        match_id=seat.match_id,
        number=seat.number,
        member_id=seat.member_id,
        name=FORMER_PLAYER,
        status=Status.GIVEN_UP if was_playing else seat.status,
        total=seat.total,
        rival_total=seat.rival_total,
        ended_at=seat.ended_at or timezone.now(),
        handicap=seat.handicap,
        provisional=seat.provisional,
        net_status=seat.net_status,
    )
    if was_playing:
        announce(match, emptied, Announcement.LEFT)
    continue_without_leaver(match)
    if was_playing and match.kind.among_friends and seat.member_id:
        vacated.send(Seat, seat=seat, match=match, by_choice=True)
