from dataclasses import dataclass

from games.friends.models import Sitting
from games.play.models import Seat
from games.table.viewers import Viewer

NO_SEAT = -1


@dataclass(frozen=True)
class Watcher(Viewer):
    """Someone with the link and no seat. It is never their turn, so they see no drawn card."""

    watching = True

    @classmethod
    def of(cls, sitting: Sitting) -> "Watcher":
        return cls(Seat(match=sitting.match, number=NO_SEAT), own=False)

    @property
    def url(self) -> str:
        return self.match.sitting.get_absolute_url()

    @property
    def opponents(self) -> list[int]:
        return list(range(self.match.seat_count))
