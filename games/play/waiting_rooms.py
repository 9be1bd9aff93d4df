"""The seats of a match that has not been dealt. Lock the match first."""

from games.play.models import Seat, StoredMatch
from games.play.queries import save_next_revision, save_waits


def save_room(match: StoredMatch) -> None:
    match.opponents = len(match.seating) - 1
    match.save(update_fields=["opponents"])
    save_next_revision(match)
    save_waits(match)


def unseat(match: StoredMatch, seat: Seat) -> None:
    """Those after it move up, which they never do once it is dealt. The room goes with its last person."""
    match.seating = [other for other in match.seating if other.pk != seat.pk]
    if not any(other.golfer_id for other in match.seating):
        match.delete()
        return
    Seat.objects.filter(pk=seat.pk).delete()
    for number, other in enumerate(match.seating):
        other.number = number
        other.save(update_fields=["number"])
    save_room(match)
