"""Deleting golfers. Their seats are emptied, and a match goes only with its last person."""

from django.db import transaction
from django.db.models import PROTECT, Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.play.batches import delete_in_batches
from games.play.changes import ring_standings
from games.play.locks import lock_golfers, lock_match, lock_matches_of
from games.play.models import Announcement, Course, Golfer, Seat, Status, StoredMatch, today
from games.play.services import announce, continue_without_leaver
from games.play.signals import matches_going, vacated
from games.play.waiting_rooms import unseat

EMPTY_SEAT_NAME = "Former player"


@transaction.atomic
def delete_golfers(golfers: QuerySet[Golfer]) -> None:
    theirs = Seat.objects.filter(golfer__in=golfers)
    lock_matches_of(theirs)
    # The other people's too, whose standings change if the stand-in ends a hole.
    beside_them = Seat.objects.people().filter(match__in=theirs.values("match"))
    lock_golfers(Golfer.objects.filter(pk__in=beside_them.values("golfer")))
    leaving = Golfer.objects.filter(pk__in=lock_golfers(golfers, deleting=True))  # they start no more matches
    _delete_matches(_matches_of_nobody_else(leaving))
    # One at a time, since the stand-in's turn for one seat can change the totals of the next.
    while seat := Seat.objects.filter(golfer__in=leaving).first():
        _empty(seat)
    leaving.delete()


def delete_history(golfers: QuerySet[Golfer]) -> None:
    """Call before `delete_golfers`, outside its transaction, so that a long history blocks nobody."""
    history = _matches_of_nobody_else(golfers).exclude(seats__status=Status.PLAYING)
    delete_in_batches(history, _delete_matches)


def unused_courses() -> QuerySet[Course]:
    """Past or undated ones that no PROTECT key points at: that of a match, a challenge or an event."""
    needs = [relation.name for relation in Course._meta.related_objects if relation.on_delete is PROTECT]
    return Course.objects.filter(Q(day=None) | Q(day__lt=today()), **dict.fromkeys(needs, None))


def _matches_of_nobody_else(golfers: QuerySet[Golfer]) -> QuerySet[StoredMatch]:
    theirs = Seat.objects.filter(golfer__in=golfers).values("match")
    others = Seat.objects.people().filter(match=OuterRef("pk")).exclude(golfer__in=golfers)
    return StoredMatch.objects.filter(~Exists(others), pk__in=theirs)


@transaction.atomic
def _delete_matches(matches: QuerySet[StoredMatch]) -> None:
    lock_matches_of(Seat.objects.filter(match__in=matches))  # so that none is made a challenge meanwhile
    courses = list(matches.exclude(course=None).values_list("course", flat=True))
    matches_going.send(StoredMatch, matches=matches)
    matches.delete()
    for course in set(courses):
        ring_standings(course)
    unused_courses().filter(pk__in=courses).delete()


def _empty(seat: Seat) -> None:
    """The row is replaced, so that all that was the person's goes: scores, hints, sharing and challenges."""
    match = lock_match(seat.match_id)  # a rematch may have seated them since the others were locked
    if not match.dealt:
        unseat(match, seat)
        return
    vacated.send(Seat, seat=seat)
    was_playing = seat.playing
    seat.delete()
    emptied = Seat.objects.create(
        match_id=seat.match_id,
        number=seat.number,
        name=EMPTY_SEAT_NAME,
        status=Status.GIVEN_UP if was_playing else seat.status,
        total=seat.total,
        rival_total=seat.rival_total,
        ended_at=seat.ended_at or timezone.now(),
        handicap=seat.handicap,
        net_status=seat.net_status,
    )
    if was_playing:
        announce(match, emptied, Announcement.LEFT)
    continue_without_leaver(match)
