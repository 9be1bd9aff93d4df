"""A match as one seat has it. Everything that is drawn or counted starts from this."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet

from games.engine.record import Record
from games.play.models import FinishedHole, Seat, StoredMatch

YOU = "You"


@dataclass(frozen=True)
class PointOfView:
    seat: Seat
    own: bool = True  # false for a visitor who is reading a match that this seat has shared

    @property
    def match(self) -> StoredMatch:
        return self.seat.match

    @property
    def opponents(self) -> list[int]:
        """Their seat numbers, in the order that they play after this seat."""
        count = self.match.seat_count
        return [(self.seat.number + step) % count for step in range(1, count)]

    @cached_property
    def names(self) -> tuple[str, ...]:
        """By seat number."""
        return tuple(map(self._name, self.match.seating))

    @property
    def player(self) -> str:
        return self.names[self.seat.number]

    @property
    def whose(self) -> str:
        return "Your" if self.own else f"{self.player}’s"

    @property
    def only_opponent(self) -> str | None:
        """Their name, at a table of two."""
        return self.names[self.opponents[0]] if self.match.opponents == 1 else None

    @property
    def last_hole(self) -> int:
        """The one that this seat has reached. The match goes further if others play on after it has left."""
        return min(self.match.hole_number, self.seat.scores.count() + 1)

    def own_holes(self) -> QuerySet[FinishedHole]:
        """The finished holes that this seat's golfer played to the end."""
        return self.match.holes.filter(scores__seat=self.seat)

    def record(self) -> Record:
        """Finished holes only, so it holds no hidden card."""
        return Record(self.match.rules, self.names, self.match.finished_holes())

    def _name(self, seat: Seat) -> str:
        if self.own and seat.number == self.seat.number:
            return YOU
        if seat.name:
            return seat.name
        name = seat.golfer.user.get_username() if seat.golfer and seat.golfer.user else "Guest"
        taken = (YOU, *(other.name for other in self.match.seating))
        return f"{name} (player)" if name.title() in taken else name
