"""Who has a page open at a friends' table, and what the table does about those who keep it waiting."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from games.bots.playing import play_stand_in
from games.engine.table import Table
from games.play.changes import table_changed
from games.play.locks import lock_match
from games.play.models import Clock, Match, Member, Reaction, Seat
from games.play.outages import recover_from_outage
from games.play.saving import StaleTableError, save_table
from games.play.signals import looked_at

# How long a sign of life counts for. A page with JavaScript gives one every few seconds.
LIVE_PAGE = timedelta(seconds=12)
PLAIN_PAGE = timedelta(seconds=30)
GRACE = {Clock.LIVE.value: timedelta(seconds=20), Clock.DAILY.value: timedelta(minutes=2)}
TIMEOUTS_BEFORE_HANDOVER = 2
BETWEEN_REACTIONS = timedelta(seconds=2)


def attend(seats: Iterable[Seat], *, new_page: bool) -> bool:
    """Notes a request from these seats' person. Returns whether the match must be loaded again.

    A page that was open all along is no sign that they have come back to it.
    """
    changed = False
    for seat in seats:
        returning = new_page or seat.away
        mark_present(seat, PLAIN_PAGE if new_page else LIVE_PAGE)
        if returning and seat.playing and (seat.handed_over or seat.timeouts or _earns_grace(seat)):
            welcome_back(seat)
            changed = True
    return changed


def note_look(request: HttpRequest, seats: Sequence[Seat] = (), member: Member | None = None) -> None:
    """An open page that asks for an update says whether its tab is hidden, shown, or just back in sight."""
    if (tab := request.GET.get("tab")) != "hidden":
        returning = tab == "back" or request.method == "POST" or "HX-Request" not in request.headers
        looked_at.send(Seat, seats=seats, member=member, returning=returning)


def mark_present(seat: Seat, lasting: timedelta = LIVE_PAGE) -> None:
    """It writes only when the last mark is running out, so most requests write nothing."""
    now = timezone.now()
    if seat.present_until and seat.present_until > now + lasting / 2:
        return
    was_away, seat.present_until = seat.away, now + lasting
    with transaction.atomic():
        Seat.objects.filter(pk=seat.pk).update(present_until=seat.present_until)
        if was_away:
            table_changed(seat.match_id)


@transaction.atomic
def keep_present(seat_ids: Collection[int]) -> None:
    """For every open stream at once. A locked seat is left for next time, so this never deadlocks."""
    free = Seat.objects.filter(pk__in=seat_ids).select_for_update(skip_locked=True, no_key=True)
    Seat.objects.filter(pk__in=free.values("pk")).update(present_until=timezone.now() + LIVE_PAGE)


def left_between(match_ids: Collection[int], start: datetime, end: datetime) -> set[int]:
    """Those of the matches at which somebody became away in that time."""
    gone = Seat.objects.filter(match__in=match_ids, present_until__gt=start, present_until__lte=end)
    return set(gone.values_list("match", flat=True))


@transaction.atomic
def welcome_back(returned: Seat) -> None:
    """Ends any handover to the stand-in, with a fresh clock. An overdue turn is still theirs."""
    match = lock_match(returned.match_id)
    seat = match.seating[returned.number]
    if seat.handed_over and seat.waited_for_since:
        seat.start_clock()
    seat.handed_over, seat.timeouts = False, 0
    give_grace(seat)
    before = match.table()
    save_table(match, match.play_on(before), before)


def give_grace(seat: Seat) -> None:
    """To be saved with the next revision."""
    if _earns_grace(seat):
        assert seat.match.clock
        seat.grace_until = timezone.now() + GRACE[seat.match.clock]


def _earns_grace(seat: Seat) -> bool:
    return seat.seconds_left == 0 and seat.grace_until is None


def keep_time(present: Seat) -> bool:
    """Has the stand-in play the others' overdue turns. Returns whether the match must be loaded again.

    Nothing else runs the clock, so a turn is lost only to another player who has the table open.
    """
    match = present.match
    here = present.on_device[0].golfer_id
    late = [seat for seat in match.seating if seat.seconds_left == 0 and seat.on_device[0].golfer_id != here]
    if not late and not any(seat.handed_over and seat.waited_for_since for seat in match.seating):
        return False
    if late and recover_from_outage():
        return True
    for seat in late:
        seat.timeouts += 1
        seat.handed_over = match.clock == Clock.LIVE and seat.timeouts >= TIMEOUTS_BEFORE_HANDOVER
    before = match.table()
    after = stand_in_for(match, before, late)
    if after is before:
        return False
    with suppress(StaleTableError):  # a move or another page came first, and that one counts
        save_table(match, after, before)
    return True


def stand_in_for(match: Match, table: Table, seats: Iterable[Seat]) -> Table:
    """The table after one turn for each of these seats, and whatever the computer plays next."""
    for seat in seats:
        table, seat.stood_in = play_stand_in(table, seat.number), True
    return match.play_on(table)


@transaction.atomic
def call_stand_in(caller: Seat, revision: int, *, carry_on: bool) -> bool:
    """For all who were slow on the caller's page, and still are. Returns whether there was anyone."""
    recover_from_outage()
    match = lock_match(caller.match_id)
    mark_present(match.seating[caller.number])
    slow = [seat for seat in match.seating if seat.seconds_until_slow == 0 and seat.accepts(revision)]
    if not slow or caller in slow or not caller.playing:
        return False
    for seat in slow:
        seat.handed_over = carry_on
    before = match.table()
    save_table(match, stand_in_for(match, before, slow), before)
    return True


@transaction.atomic
def react(seat: Seat, reaction: Reaction) -> None:
    """One that follows another too quickly is dropped."""
    now = timezone.now()
    rested = Seat.objects.filter(pk=seat.pk).exclude(reacted_at__gt=now - BETWEEN_REACTIONS)
    if rested.update(reaction=reaction, reacted_at=now):
        table_changed(seat.match_id)
