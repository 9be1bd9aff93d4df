"""A press at a table, from checking it to saving it. It locks only to save."""

from django.db import transaction

from games.bots.playing import play_stand_in
from games.engine.moves import IllegalMoveError
from games.engine.presses import NEXT_HOLE, press
from games.engine.table import Table
from games.play.attendance import give_grace, mark_present
from games.play.changes import table_changed
from games.play.locks import lock_match
from games.play.models import Golfer, Seat, today
from games.play.saving import save_table

REMEMBERED_PRESSES = 12


def play_press(seat: Seat, table: Table, pressed: str) -> Table:
    """Applies the seat's press to `table`, then the computer's replies, and stores the outcome."""
    if not seat.playing:
        raise IllegalMoveError("the match is over for this seat")
    match = seat.match
    people_only = len(match.people) == match.seat_count
    after = press(
        table, seat.number, pressed, must_be_on_offer=people_only, shares_device=len(seat.on_device) > 1
    )
    for other in seat.on_device if pressed == NEXT_HOLE else ():
        if after.turn_of(other.number):
            after = press(after, other.number, NEXT_HOLE)
    note_press(seat, pressed)
    after = match.play_on(after)
    save_table(match, after, before=table)
    return after


def hand_to_stand_in(seat: Seat, table: Table, pressed: str) -> Table:
    """The same, for a press that has the computer finish this turn."""
    if not seat.playing:
        raise IllegalMoveError("the match is over for this seat")
    note_press(seat, pressed)
    after = seat.match.play_on(play_stand_in(table, seat.number))
    save_table(seat.match, after, before=table)
    return after


def note_press(seat: Seat, pressed: str) -> None:
    """To be saved with the next revision. Among friends, a press also shows that its people are there."""
    match = seat.match
    revisions = map(str, range(match.revision + 1 - REMEMBERED_PRESSES, match.revision))
    earlier = {revision: match.presses[revision] for revision in revisions if revision in match.presses}
    match.presses = earlier | {str(match.revision): [seat.number, pressed]}
    for each in seat.on_device if match.kind.among_friends else ():
        each.choices_revision = match.revision + 1
        each.timeouts, each.handed_over, each.invited, each.stood_in = 0, False, False, False
        if each != seat and each.waited_for_since:
            each.start_clock()  # they turn up their opening cards one after another
        give_grace(each)
        mark_present(each)


def note_playing(seat: Seat) -> None:
    """For the host's count of who has played. It writes once a day."""
    if seat.golfer and seat.golfer.played_on != today():
        Golfer.objects.filter(pk=seat.golfer.pk).update(played_on=today())


@transaction.atomic
def count_hint(seat: Seat, table: Table) -> None:
    """A hint is not a move, so the revision stays. Two requests at once count as one."""
    latest = lock_match(seat.match_id).seats.get(pk=seat.pk)
    earlier = seat.hinted_positions if seat.hinted_hole == table.number else []
    if latest.accepts(seat.match.revision):
        Seat.objects.filter(pk=seat.pk, hints=seat.hints).update(
            hints=seat.hints + 1,
            hinted_hole=table.number,
            hinted_positions=[*earlier, table.position(seat.number)],
        )
        table_changed(seat.match_id)
