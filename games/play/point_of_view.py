"""A match as one seat has it. Everything that is drawn or counted starts from this."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.text import Truncator

from games.engine.record import Record, write_record
from games.play.models import FinishedHole, Seat, StoredMatch
from games.play.names import YOU, isolated
from games.play.state import stand_in_marks

SHORT_NAME = 14  # characters


@dataclass(frozen=True)
class PointOfView:
    seat: Seat
    own: bool = True  # false for a visitor who is reading a match that this seat has shared
    watching = False  # true for a `Watcher`, who has no seat

    @property
    def match(self) -> StoredMatch:
        return self.seat.match

    @property
    def url(self) -> str:
        """Of the table."""
        return self.match.get_absolute_url()

    def page_url(self, name: str, *args: int, **query: str | int | None) -> str:
        """Of a page that can be shared. Several friends may share one match, so theirs name the seat."""
        seat = self.seat.number if self.match.policy.among_friends and not self.own else None
        given = {key: value for key, value in (query | {"seat": seat}).items() if value is not None}
        return reverse(name, args=[self.match.code, *args], query=given)

    @property
    def opponents(self) -> list[int]:
        """Their seat numbers, in the order that they play after this seat."""
        count = self.match.seat_count
        return [(self.seat.number + step) % count for step in range(1, count)]

    @property
    def own_seats(self) -> list[Seat]:
        """Usually just the one, but two guests at a table may sign in to one account."""
        return [seat for seat in self.match.seating if seat.golfer_id == self.seat.golfer_id]

    @cached_property
    def plain_names(self) -> tuple[str, ...]:
        """By seat number."""
        return tuple(map(self._name, self.match.seating))

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The same, fit for a sentence."""
        return tuple(map(isolated, self.plain_names))

    @cached_property
    def short_names(self) -> tuple[str, ...]:
        """For the prompt, whose box never grows. Two that would be cut alike stay whole."""
        whole = self.plain_names
        cut = [Truncator(name).chars(SHORT_NAME) if len(name) > SHORT_NAME else name for name in whole]
        return tuple(
            isolated(short if cut.count(short) == 1 else name) for short, name in zip(cut, whole, strict=True)
        )

    @property
    def player(self) -> str:
        return self.names[self.seat.number]

    @property
    def whose(self) -> str:
        return "Your" if self.own else f"{self.player}’s"

    @property
    def opponent_names(self) -> list[str]:
        return [self.names[number] for number in self.opponents]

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

    @property
    def names_in_record(self) -> tuple[str, ...]:
        """Friends all get the same record, with nobody called You."""
        return (PointOfView(self.seat, own=False) if self.match.policy.among_friends else self).plain_names

    def record(self) -> Record:
        """Finished holes only, so it holds no hidden card."""
        return Record(self.match.rules, self.names_in_record, self.match.finished_holes())

    def written_record(self) -> dict[str, Any]:
        """With the stand-in's moves marked."""
        written = write_record(self.record())
        for hole, stored in zip(written["holes"], self.match.holes.all(), strict=False):
            hole |= stand_in_marks(stored.stand_in_moves)
        return written

    def _name(self, seat: Seat) -> str:
        if self.own and seat.number == self.seat.number:
            return YOU
        if seat.name and (seat.golfer_id is None or self.match.policy.among_friends):
            return seat.name
        # A name that was given for a contest is for that contest's pages alone.
        name = seat.golfer.user.get_username() if seat.golfer and seat.golfer.user else "Guest"
        taken = (YOU, *(other.name for other in self.match.seating if other != seat))
        return f"{name} (player)" if name.title() in taken else name
