"""What every kind of contest must say about itself. Each does so in its own `policy.py`."""

from collections.abc import Sequence

from games.play.kinds import Banner, Policy
from games.play.models import Seat
from games.play.places import Placing
from games.table.drawing import signed


class ContestPolicy(Policy):
    """Entrants play one course, each once, and are compared. When it closes is the course's to say."""

    player_chooses_format = False
    ranks = False
    reads_for_lists: tuple[str, ...] = ("match__course",)
    # A sign-in can bring two attempts at one course together. See `merge_attempts`.
    both_attempts_stand = False

    def warning(self, seat: Seat) -> str:
        if seat.extra_attempt:
            return "This attempt does not count"
        return "Too late for a place" if seat.match.course and seat.match.course.closed else ""


def total_banner(seat: Seat, text: str, places: Sequence[Placing] = ()) -> Banner:
    return Banner(f"You scored {signed(seat.total)}.", text, places=places)
