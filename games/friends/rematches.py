"""Play again: the first to ask seats everyone in a new waiting room, which deals once all have asked."""

from django.db import transaction

from games.friends import rooms
from games.friends.forms import Terms
from games.friends.models import Sitting
from games.play.changes import table_changed
from games.play.locks import lock_golfers, lock_matches_of
from games.play.models import Announcement, Golfer, Match, Seat
from games.play.seating import announce, save_room
from games.words.players import Sitter


@transaction.atomic
def play_again(seat: Seat, golfer: Golfer) -> Match:
    """Returns the table's latest match. Raises NoSeatError if that has gone on without them."""
    finished, code = seat.match, seat.match.sitting.code
    at_table = Seat.objects.filter(match__sitting__code=code)
    lock_matches_of(at_table)  # so that presses at one moment make one new match
    latest = Sitting.latest(code)
    assert latest
    match = latest.match
    if match.seats.playing().filter(golfer=golfer).exists() and _set_up(match) != _set_up(finished):
        return match  # to see what has changed, before they say yes
    if not match.seats.playing().exists():
        last_finished = at_table.people().finished().latest("match")  # everyone may have left a later one
        match = _seat_again(last_finished.match, latest.number + 1)
    rooms.sit_down(match.pk, golfer, seat.name)
    announce(finished, seat, Announcement.AGAIN)
    table_changed(finished.pk)
    return match


def _set_up(match: Match) -> tuple[dict[str, object], list[str]]:
    levels = [seat.level for seat in match.seating if seat.sitter is Sitter.COMPUTER]
    return Terms.of(match).columns, levels


def _seat_again(finished: Match, sitting: int) -> Match:
    """The computers, and everyone who did not leave. Two seats of one golfer become one."""
    lock_golfers(Golfer.objects.filter(pk__in=finished.seats.values("golfer")))
    staying: dict[object, Seat] = {}
    for seat in finished.seats.order_by("number"):
        if seat.sitter is not Sitter.STAND_IN:
            staying.setdefault(seat.golfer_id or seat.name, seat)
    match = rooms.new_room(Terms.of(finished), finished.sitting.code, sitting)
    match.seating = Seat.objects.bulk_create(
        Seat(
            match=match,
            number=number,
            golfer_id=seat.golfer_id,
            level=seat.level,
            name=seat.name,
            invited=seat.sitter is Sitter.PERSON,
            choices_revision=0,
            **rooms.carried_over(seat),
        )
        for number, seat in enumerate(staying.values())
    )
    save_room(match)
    return match
