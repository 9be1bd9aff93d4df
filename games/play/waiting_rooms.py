"""The seats of a match that has not been dealt. Lock the match first."""

from games.play.changes import ring
from games.play.models import Seat, StoredMatch
from games.play.queries import save_next_revision, save_waits
from games.play.signals import vacated


def save_room(match: StoredMatch) -> None:
    match.opponents = len(match.seating) - 1
    match.save(update_fields=["opponents"])
    save_next_revision(match)
    save_waits(match)


def unseat(match: StoredMatch, seat: Seat) -> None:
    """Those after it move up, which they never do once it is dealt.

    The room goes with the last person who chose to sit in it, and its invitations go too.
    """
    vacated.send(Seat, seat=seat)
    match.seating = [other for other in match.seating if other.pk != seat.pk]
    if not any(other.golfer_id and not other.invited for other in match.seating):
        ring(match.pk)
        match.delete()
        return
    Seat.objects.filter(pk=seat.pk).delete()
    for number, other in enumerate(match.seating):
        other.number = number
        other.save(update_fields=["number"])
    save_room(match)
