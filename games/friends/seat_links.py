"""Links that move a guest's seat to another browser. Someone with an account simply signs in there."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.friends.models import SeatLink
from games.play.attendance import stand_in_for
from games.play.changes import table_changed
from games.play.locks import lock_golfer, lock_match
from games.play.models import Announcement, Golfer, Seat
from games.play.saving import save_table
from games.play.seating import announce, save_room
from games.words.players import Sitter

LASTS = timedelta(days=1)


def may_link(maker: Seat, seat: Seat) -> bool:
    """To their own seat, or as host to that of a guest who is away."""
    held_by_guest = seat.sitter is Sitter.PERSON and seat.user_id is None
    return held_by_guest and seat.playing and (seat == maker or (maker.is_host and seat.away))


@transaction.atomic
def make_link(maker: Seat, seat: Seat) -> SeatLink:
    """It replaces any earlier link to that seat."""
    match, by_host = lock_match(seat.match_id), seat != maker
    guest = Golfer.objects.get(pk=seat.golfer_id or 0, seats=seat)  # raises if it has just changed hands
    SeatLink.objects.filter(seat=seat).delete()
    if by_host:
        announce(match, seat, Announcement.OFFERED)
        table_changed(match.pk)
    return SeatLink.objects.create(seat=seat, guest=guest, by_host=by_host)


def working_link(code: str) -> SeatLink | None:
    """The host's link ends if the guest comes back by themselves."""
    fresh = SeatLink.objects.filter(code=code, made_at__gt=timezone.now() - LASTS)
    link = fresh.select_related("seat__match").first()
    if link is None or not link.seat.playing:
        return None
    came_back = link.seat.present_until is not None and link.seat.present_until > link.made_at
    return None if link.by_host and came_back else link


@transaction.atomic
def take_seat(link: SeatLink, golfer: Golfer) -> bool:
    """Returns whether the link still worked. It never gives anyone a second seat."""
    match = lock_match(link.seat.match_id)
    if working_link(link.code) is None or any(seat.golfer_id == golfer.pk for seat in match.seating):
        return False
    lock_golfer(golfer.pk)  # so that they are not merged or deleted meanwhile
    seat = next(seat for seat in match.seating if seat == link.seat)
    link.delete()
    if link.by_host:
        announce(match, seat, Announcement.GIVEN_BACK)
    if match.dealt:
        before = match.table()
        # The stand-in first plays a card in hand, or a host could use the link to look at it.
        holding = link.by_host and before.to_move == seat.number and before.hole.held is not None
        save_table(match, stand_in_for(match, before, [seat] if holding else []), before)
    else:
        save_room(match)
    Seat.objects.filter(pk=seat.pk).update(golfer=golfer)
    return True
