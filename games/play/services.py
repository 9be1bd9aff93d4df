"""Starting a match, pressing at it and leaving it. A press locks only to save."""

from collections.abc import Mapping
from contextlib import suppress

from django.db import transaction
from django.utils import timezone

from games.engine.moves import IllegalMoveError
from games.play.attendance import give_grace, mark_present
from games.play.changes import ring, ring_standings
from games.play.computer_names import COMPUTER_NAMES, rename_computers
from games.play.formats import Format
from games.play.kinds import ORDINARY, Policy
from games.play.locks import lock_golfer, lock_match
from games.play.models import (
    Announcement,
    Course,
    DamagedMatchError,
    Golfer,
    Seat,
    Status,
    StoredMatch,
    today,
)
from games.play.presses import press
from games.play.queries import save_next_revision
from games.play.saving import save_table
from games.play.signals import vacated
from games.play.state import Table, write_table
from games.play.unfinished_holes import judge_unfinished_hole
from games.play.waiting_rooms import unseat

REMEMBERED_PRESSES = 12


def seat_people(
    people: Mapping[int, Golfer], chosen: Format, policy: Policy = ORDINARY, course: Course | None = None
) -> StoredMatch:
    """Starts a match with `people` in those seats, and the computer in the rest."""
    match = StoredMatch(kind=policy.kind, course=course, **chosen._asdict())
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
    golfer: Golfer, chosen: Format, policy: Policy = ORDINARY, course: Course | None = None, number: int = 0
) -> Seat:
    """Starts a match against the computer, and returns the golfer's seat. Seat 0 leads the first hole."""
    return seat_people({number: golfer}, chosen, policy, course).seating[number]


def play_press(seat: Seat, table: Table, pressed: str) -> Table:
    """Applies the seat's press to `table`, then the computer's replies, and stores the outcome."""
    if not seat.playing:
        raise IllegalMoveError("the match is over for this seat")
    match = seat.match
    people_only = not any(other.computer for other in match.seating)
    after = press(table, seat.number, pressed, must_be_on_offer=people_only)
    note_press(seat, pressed)
    after = match.play_on(after)
    save_table(match, after, before=table)
    match.remember(after)
    return after


def note_playing(seat: Seat) -> None:
    """For the host's count of who has played. It writes once a day."""
    if seat.golfer_id and seat.played_on != today():
        Golfer.objects.filter(pk=seat.golfer_id).update(played_on=today())


def note_press(seat: Seat, pressed: str) -> None:
    """To be saved with the next revision. Among friends, a press also shows that its person is there."""
    match = seat.match
    revisions = map(str, range(match.revision + 1 - REMEMBERED_PRESSES, match.revision))
    earlier = {revision: match.presses[revision] for revision in revisions if revision in match.presses}
    match.presses = earlier | {str(match.revision): [seat.number, pressed]}
    if match.policy.among_friends:
        seat.choices_revision = match.revision + 1
        seat.timeouts, seat.handed_over, seat.invited, seat.stood_in = 0, False, False, False
        give_grace(seat)
        mark_present(seat)


@transaction.atomic
def give_up(seat: Seat) -> None:
    """A seat whose match is over already stays as it is."""
    match = lock_match(seat.match_id)
    if not match.dealt:
        unseat(match, seat)
        return
    latest = match.seats.get(pk=seat.pk)
    status = Status.UNPLAYED if latest.untouched else Status.GIVEN_UP
    if match.seats.filter(pk=seat.pk).playing().update(status=status, ended_at=timezone.now()):
        if match.policy.among_friends:
            by_link = latest.announcement == Announcement.GIVEN_BACK  # which leaving must not hide
            announce(match, seat, Announcement.TAKEN_AWAY if by_link else Announcement.LEFT)
            vacated.send(Seat, seat=latest)
        judge_unfinished_hole(latest)
        continue_without_leaver(match, status)
        ring_standings(match.course_id)
    seat.refresh_from_db()


def continue_without_leaver(match: StoredMatch, status: Status = Status.GIVEN_UP) -> None:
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


@transaction.atomic
def count_hint(seat: Seat, table: Table) -> None:
    """A hint is not a move, so the revision stays. Two requests at once count as one."""
    latest = lock_match(seat.match_id).seats.get(pk=seat.pk)
    if latest.accepts(seat.match.revision):
        Seat.objects.filter(pk=seat.pk, hints=seat.hints).update(
            hints=seat.hints + 1,
            hinted_hole=table.match.number,
            hinted_positions=[*seat.hinted_positions[-1:], table.position(seat.number)],
        )
        ring(seat.match_id)


def announce(match: StoredMatch, seat: Seat, announcement: Announcement) -> None:
    """Tells the table something about this seat. Ring the table in the same transaction."""
    hole = match.hole_number
    if not match.dealt or match.holes.filter(number=hole).exists():
        hole += 1  # between holes, it lasts through the next
    Seat.objects.filter(pk=seat.pk).update(announcement=announcement, announced_hole=hole)


def set_shared(seat: Seat, shared: bool) -> None:
    Seat.objects.filter(pk=seat.pk).update(shared=shared)
