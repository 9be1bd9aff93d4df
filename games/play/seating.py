"""Sitting down at a match, and leaving it."""

from collections.abc import Mapping
from contextlib import suppress

from django.db import transaction
from django.utils import timezone

from games.engine.stored_table import write_table
from games.play.changes import standings_changed, table_changed
from games.play.formats import Format
from games.play.kinds import ORDINARY, Kind
from games.play.locks import lock_golfer, lock_match
from games.play.models import (
    Announcement,
    Course,
    DamagedMatchError,
    Golfer,
    Match,
    Seat,
    SeatQuerySet,
    Status,
)
from games.play.reviews import judge_unfinished_hole
from games.play.saving import save_next_revision, save_table, save_waits
from games.play.signals import vacated
from games.words.names import COMPUTER_NAMES, fold, unused_computer_name
from games.words.players import Sitter


def seat_people(
    people: Mapping[int, Golfer], chosen: Format, kind: Kind = ORDINARY, course: Course | None = None
) -> Match:
    """Starts a match with `people` in those seats, and the computer in the rest."""
    match = Match(kind_key=kind.key, course=course, **chosen._asdict())
    names = iter(COMPUTER_NAMES)
    match.seating = [
        Seat(match=match, number=number, golfer=people[number])
        if number in people
        else Seat(match=match, number=number, level=chosen.level, name=next(names))
        for number in range(match.seat_count)
    ]
    match.state = write_table(match.play_on(match.first_deal()))
    with transaction.atomic():
        for pk in sorted(golfer.pk for golfer in people.values()):
            lock_golfer(pk)  # so that none is merged or deleted meanwhile
        match.save()
        Seat.objects.bulk_create(match.seating)
        rename_computers(match)
    return match


def start_match(
    golfer: Golfer, chosen: Format, kind: Kind = ORDINARY, course: Course | None = None, number: int = 0
) -> Seat:
    """Starts a match against the computer, and returns the golfer's seat. Seat 0 leads the first hole."""
    return seat_people({number: golfer}, chosen, kind, course).seating[number]


@transaction.atomic
def give_up(seat: Seat) -> None:
    """With any who share its device. A seat whose match is over already stays as it is."""
    match = lock_match(seat.match_id)
    if not match.dealt:
        unseat(match, seat)
        return
    latest = match.seats.get(pk=seat.pk)
    status = Status.UNPLAYED if latest.untouched else Status.GIVEN_UP
    if leaving := [each for each in latest.on_device if each.playing]:
        match.seats.filter(pk__in=[each.pk for each in leaving]).update(
            status=status, ended_at=timezone.now()
        )
        for each in leaving if match.kind.among_friends else ():
            announce(match, each, Announcement.LEFT)
        judge_unfinished_hole(leaving[0])
        match = lock_match(match.pk)  # with those seats as they are now
        continue_without_leaver(match, status)
        standings_changed(match.course_id)
        if match.kind.among_friends and leaving[0].member_id:
            vacated.send(Seat, seat=leaving[0], match=match, by_choice=True)
    seat.refresh_from_db()


def continue_without_leaver(match: Match, status: Status = Status.GIVEN_UP) -> None:
    """The stand-in plays for a person who has left, or with nobody left it ends. Lock the match first."""
    save_next_revision(match)
    if len(match.computers) == match.seat_count:
        match.seats.playing().update(status=status, ended_at=timezone.now())
        return
    with suppress(DamagedMatchError):  # it must not keep anyone from leaving
        before = match.table()
        save_table(match, match.play_on(before), before)


@transaction.atomic
def deal_again(seat: Seat, golfer: Golfer, level: str) -> Seat:
    """Starts a like match at that level. If this one is unfinished, it is given up."""
    give_up(seat)
    chosen = seat.match.format._replace(level=level)
    return start_match(golfer, chosen, number=seat.number)


def announce(match: Match, seat: Seat, announcement: Announcement) -> None:
    """Tells the table something about this seat. Call `table_changed` in the same transaction."""
    hole = match.hole_number
    if not match.dealt or match.holes.filter(number=hole).exists():
        hole += 1  # between holes, it lasts through the next
    Seat.objects.filter(pk=seat.pk).update(announcement=announcement, announced_hole=hole)


def set_shared(seat: Seat, shared: bool) -> None:
    Seat.objects.filter(pk=seat.pk).update(shared=shared)


def save_room(match: Match) -> None:
    """Of a match that has not been dealt. Lock it first, as for `unseat`."""
    match.opponents = len(match.seating) - 1
    save_next_revision(match, opponents=match.opponents, presses=match.presses)
    save_waits(match)


def unseat(match: Match, seat: Seat, *, by_choice: bool = True) -> None:
    """Any who play on its device go too. Those after it move up, which they never do once it is dealt.

    The room goes with the last person who chose to sit in it, and its invitations go too.
    """
    going = [other for other in match.seating if seat.pk in (other.pk, other.shares_with_id)]
    match.seating = [other for other in match.seating if other not in going]
    Seat.objects.filter(pk__in=[each.pk for each in going]).delete()
    for each in going:
        if each.member_id:
            vacated.send(Seat, seat=each, match=match, by_choice=by_choice)
    if not any(other.golfer_id and not other.invited for other in match.seating):
        table_changed(match.pk)
        match.delete()
        return
    for number, other in enumerate(match.seating):
        other.number = number
        other.save(update_fields=["number"])
    save_room(match)


def rename_computers(match: Match) -> None:
    """None keeps the name of a person at its table."""
    people = {fold(seat.player_name) for seat in match.seating if seat.sitter is not Sitter.COMPUTER}
    for seat in match.seating:
        if seat.sitter is Sitter.COMPUTER and fold(seat.name) in people:
            seat.name = unused_computer_name(other.player_name for other in match.seating)
            Seat.objects.filter(pk=seat.pk).update(name=seat.name)


def rename_namesakes(people: SeatQuerySet) -> None:
    """At the unfinished matches of people whose name has just changed."""
    matches = Match.objects.filter(pk__in=people.playing().values("match")).defer("state", "presses")
    for match in matches.prefetch_related("seats__golfer__user"):
        rename_computers(match)
