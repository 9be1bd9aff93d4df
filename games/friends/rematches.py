"""Play again: the first to ask seats everyone in a new waiting room, which deals once all have asked."""

from django.db import transaction

from games.friends import rooms
from games.friends.forms import Terms
from games.friends.models import Sitting
from games.play.changes import ring
from games.play.locks import lock_golfers, lock_match
from games.play.models import Announcement, Golfer, Seat, StoredMatch
from games.play.services import announce
from games.play.waiting_rooms import save_room


@transaction.atomic
def play_again(seat: Seat, golfer: Golfer) -> StoredMatch:
    """Returns the table's latest match. Raises NoSeatError if that has gone on without them."""
    finished = lock_match(seat.match_id)  # so that presses at one moment make one new table
    latest = Sitting.latest(finished.sitting.code)
    assert latest
    match = _seat_again(finished) if latest.match == finished else latest.match
    rooms.sit_down(match.pk, golfer, seat.name)
    announce(finished, seat, Announcement.AGAIN)
    ring(finished.pk)
    return match


def _seat_again(finished: StoredMatch) -> StoredMatch:
    """The computers, and everyone who did not leave. Two seats of one golfer become one."""
    lock_golfers(Golfer.objects.filter(pk__in=finished.seats.values("golfer")))
    staying: dict[object, Seat] = {}
    for seat in finished.seats.order_by("number"):
        if seat.level or not seat.computer:
            staying.setdefault(seat.golfer_id or seat.name, seat)
    match = rooms.new_room(Terms.of(finished), finished.sitting.code, finished.sitting.number + 1)
    match.seating = Seat.objects.bulk_create(
        Seat(
            match=match,
            number=number,
            golfer_id=seat.golfer_id,
            level=seat.level,
            name=seat.name,
            invited=not seat.level,
            choices_revision=0,
            earlier_wins=seat.wins,
            reminded_at=seat.reminded_at,
        )
        for number, seat in enumerate(staying.values())
    )
    save_room(match)
    return match
