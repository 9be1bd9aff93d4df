"""Who is looking at a match, and from which seat. Every page about one starts here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NoReturn

from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from games.engine.record import Record, write_record
from games.engine.stored_table import stand_in_marks
from games.play.models import Claim, FinishedHole, Golfer, Match, Seat, load_seats
from games.play.visitors import seats_to_press
from games.words.names import Name, free_name, reads_as_you, shortened, shown_name


@dataclass(frozen=True)
class Viewer:
    seat: Seat
    own: bool = True  # false for a visitor who is reading a match that this seat has shared
    other_seats: Sequence[Seat] = ()  # that this browser may press for too
    claim: Claim | None = None  # by which this browser has the seat, if it is not the member's first
    watching = False  # true for a `Watcher`, who has no seat

    @property
    def match(self) -> Match:
        return self.seat.match

    @property
    def own_seats(self) -> list[Seat]:
        return [self.seat, *self.other_seats]

    @cached_property
    def on_device(self) -> list[Seat]:
        """The people who pass this device round, its owner first. Empty if nobody shares it."""
        sharing = self.seat.on_device if self.own and self.match.kind.among_friends else []
        return sharing if len(sharing) > 1 else []

    @property
    def owner(self) -> Seat:
        return self.on_device[0] if self.on_device else self.seat

    @property
    def url(self) -> str:
        """Of the table."""
        return self.match.get_absolute_url()

    def page_url(self, name: str, *args: int, **query: str | int | None) -> str:
        """Of a page that can be shared. It names the seat where several may share the match or a device."""
        seat = (
            self.seat.number if self.on_device or (self.match.kind.among_friends and not self.own) else None
        )
        given = {key: value for key, value in (query | {"seat": seat}).items() if value is not None}
        return reverse(name, args=[self.match.code, *args], query=given)

    @property
    def opponents(self) -> list[int]:
        """Their seat numbers, in the order that they play after this seat."""
        count = self.match.seat_count
        return [(self.seat.number + step) % count for step in range(1, count)]

    @cached_property
    def names(self) -> tuple[Name, ...]:
        """By seat number."""
        return tuple(map(self._name, self.match.seating))

    @property
    def short_names(self) -> tuple[Name, ...]:
        return shortened(self.names)

    @property
    def player(self) -> Name:
        return self.names[self.seat.number]

    @property
    def opponent_names(self) -> list[Name]:
        return [self.names[number] for number in self.opponents]

    @property
    def only_opponent(self) -> Name | None:
        """Their name, at a table of two."""
        return self.names[self.opponents[0]] if self.match.opponents == 1 else None

    @property
    def last_hole(self) -> int:
        """The one that this seat has reached. The match goes further if others play on after it has left."""
        return min(self.match.hole_number, self.seat.scores.count() + 1)

    @property
    def visitor(self) -> Golfer | None:
        """The golfer whom this browser has, if it is at its own seat."""
        return self.claim.golfer if self.claim else self.owner.golfer

    @property
    def may_share(self) -> bool:
        return self.own and self.claim is None and self.seat == self.owner

    @property
    def offers_challenge(self) -> bool:
        return self.may_share and self.seat.offers_challenge

    def own_holes(self) -> QuerySet[FinishedHole]:
        """The finished holes that this seat's golfer played to the end."""
        return self.match.holes.filter(scores__seat=self.seat)

    @property
    def names_in_record(self) -> tuple[str, ...]:
        """The same in every language. Friends all get the same record, with nobody called You."""
        with translation.override(None):
            viewer = Viewer(self.seat, own=self.own and not self.match.kind.among_friends)
            return tuple(name.plain for name in viewer.names)

    def record(self) -> Record:
        """Finished holes only, so it holds no hidden card."""
        return Record(self.match.rules, self.names_in_record, self.match.finished_holes())

    def written_record(self) -> dict[str, Any]:
        """With the stand-in's moves marked."""
        written = write_record(self.record())
        for hole, stored in zip(written["holes"], self.match.holes.all(), strict=False):
            hole |= stand_in_marks(stored.stand_in_moves)
        return written

    def _name(self, seat: Seat) -> Name:
        if self.own and seat.number == self.seat.number and not self.on_device:
            return Name.yours()
        if seat.name and (seat.golfer_id is None or self.match.kind.among_friends):
            name, clashes = shown_name(seat.name), False
        else:  # a name that was given for a contest is for that contest's pages alone
            name = seat.golfer.user.get_username() if seat.golfer and seat.golfer.user else _("Guest")
            clashes = free_name(name, (other.name for other in self.match.seating if other != seat)) != name
        return Name(_("%(name)s (player)") % {"name": name} if clashes or reads_as_you(name) else name)


class NotDealtError(Exception):
    """The match is still a waiting room, which is its only page."""

    def __init__(self, match: Match) -> None:
        self.match = match


def seated_viewer(request: HttpRequest, code: str) -> Viewer:
    """From the visitor's seat at a match or in its waiting room. Without one, the match is not found."""
    return _seated_among(request, load_seats(code)) or _not_found()


def own_viewer(request: HttpRequest, code: str) -> Viewer:
    """The same, for a page that needs a deal."""
    return _once_dealt(seated_viewer(request, code))


def owner_viewer(request: HttpRequest, code: str) -> Viewer:
    """The same, for showing the match to others. That is for its golfer alone, and no further browser."""
    viewer = own_viewer(request, code)
    return _not_found() if viewer.claim else _from_seat(viewer, None)


def readable_viewer(request: HttpRequest, code: str) -> Viewer:
    """From the visitor's seat or, if they have none, from a seat that has shared the match."""
    seats, asked = load_seats(code), request.GET.get("seat")
    meant = (seat for seat in seats if asked in (None, str(seat.number)))
    shared = (Viewer(seat, own=False) for seat in meant if seat.shared and seat.shareable)
    own = _seated_among(request, seats)
    return _once_dealt((own and _from_seat(own, asked)) or next(shared, None) or _not_found())


def _seated_among(request: HttpRequest, seats: list[Seat]) -> Viewer | None:
    """With several seats to press for, it is at whichever is waited for, or else plays next."""
    own, claim = seats_to_press(request, seats)
    if len(own) > 1 and own[0].match.dealt:
        table = own[0].match.table()
        mover = own[0].number if table.to_move is None else table.to_move
        own.sort(
            key=lambda seat: (
                seat.abandoned,
                not table.turn_of(seat.number),
                (seat.number - mover) % len(seats),
            )
        )
    return Viewer(own[0], other_seats=own[1:], claim=claim) if own else None


def _from_seat(viewer: Viewer, number: str | None) -> Viewer:
    """Each person at a device can look back from their own seat. The owner's is the default."""
    if not viewer.on_device:
        return viewer
    seat = next((each for each in viewer.on_device if str(each.number) == number), viewer.owner)
    return replace(viewer, seat=seat, other_seats=[each for each in viewer.own_seats if each != seat])


def _once_dealt(viewer: Viewer) -> Viewer:
    if not viewer.match.dealt:
        raise NotDealtError(viewer.match)
    return viewer


def _not_found() -> NoReturn:
    raise Http404
