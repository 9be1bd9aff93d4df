"""The entrants on one course in order, counted from their seats."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from enum import StrEnum
from itertools import zip_longest
from typing import Any, NamedTuple

from django.db.models import Count, F, Q, Sum
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.bots.marks import allowance
from games.engine.results import shared_places
from games.play.models import FINISHED, Course, Seat, SeatQuerySet
from games.words.names import shown_name
from games.words.places import entry_state, place_in_words
from games.words.players import Placing

UNNAMED = gettext_noop("A guest")
LEADERS = 3  # that the end of an attempt names


class EntryState(StrEnum):
    """In the order of the standings."""

    FINISHED = "finished"
    PLAYING = "playing"
    LATE = "finished late"  # only in results that closed under release 1.1
    GAVE_UP = "gave up"


_ORDER = {state: index for index, state in enumerate(EntryState)}


class Entrant(NamedTuple):
    seat_id: int
    match_id: int | None  # unless its player has been deleted
    name: str  # as it is stored and downloaded
    state: EntryState
    holes: int  # that are finished
    total: int
    net: int | None  # of their handicap for those holes, if they have one
    strokes_lost: float | None  # if there are holes, and all were reviewed
    hinted: bool
    place: int | None = None  # only for those who finished in time
    final: bool = False  # the course has closed

    @property
    def tag(self) -> str:
        return entry_state(self.state, closed=self.final)

    @property
    def shown_name(self) -> str:
        return _(UNNAMED) if self.name == UNNAMED else shown_name(self.name)


def standings(course: Course, seats: SeatQuerySet) -> list[Entrant]:
    """Without anything done after the close. One query, so that every figure is of the same moment."""
    in_time = Q(scores__ended_at__lt=course.closes) if course.closes else None
    figures = {
        "account": F("golfer__user__username"),
        "holes": Count("scores", filter=in_time),
        "scored": Sum("scores__score", filter=in_time, default=0),
        "reviewed": Count("scores__strokes_lost", filter=in_time),
        "lost": Sum("scores__strokes_lost", filter=in_time),
    }
    fields = ("id", "match_id", "name", "status", "ended_at", "handicap", "hints")
    # Rows, since a room's screens would build thousands of models a second.
    counted: Iterable[Any] = seats.annotate(**figures).values_list(*fields, *figures, named=True)
    return ranked(
        Entrant(
            seat_id=seat.id,
            match_id=seat.match_id,
            name=seat.name or seat.account or UNNAMED,
            state=_state(course, seat.status, seat.ended_at),
            holes=seat.holes,
            total=seat.scored,
            net=None if seat.handicap is None else seat.scored - allowance(seat.handicap, seat.holes),
            strokes_lost=seat.lost if seat.reviewed == seat.holes else None,
            hinted=seat.hints > 0,
        )
        for seat in counted
    )


def in_order(entrants: Iterable[Entrant]) -> list[Entrant]:
    return sorted(entrants, key=lambda each: (_ORDER[each.state], -each.holes, each.total, each.seat_id))


def asks_for_points_lost(query: Mapping[str, object]) -> bool:
    """As the order of a list."""
    return query.get("sort") == "lost"


def by_points_lost(entrants: Iterable[Entrant]) -> list[Entrant]:
    """Each keeps their place, which goes by totals."""
    return sorted(
        entrants,
        key=lambda each: (_ORDER[each.state], -each.holes, each.strokes_lost is None, each.strokes_lost or 0),
    )


def ranked(entrants: Iterable[Entrant]) -> list[Entrant]:
    """In order, with a place for each who finished."""
    listed = in_order(entrants)
    places = shared_places([each.total for each in listed if each.state is EntryState.FINISHED])
    return [each._replace(place=place) for each, place in zip_longest(listed, places)]


def tell_place(entrants: Sequence[Entrant], seat: Seat) -> str:
    """Empty for a seat with no place."""
    places = {each.seat_id: each.place for each in entrants if each.place}
    return place_in_words(places[seat.pk], list(places.values())) if seat.pk in places else ""


def leaders_and(entrants: Sequence[Entrant], seat: Seat) -> list[Placing]:
    """The first few places, and this seat's."""
    return [
        Placing(each.place, each.shown_name, each.total, own=each.seat_id == seat.pk)
        for index, each in enumerate(entrants)
        if each.place and (index < LEADERS or each.seat_id == seat.pk)
    ]


def _state(course: Course, status: str, ended_at: datetime | None) -> EntryState:
    if not course.places(ended_at):
        return EntryState.PLAYING
    return EntryState.FINISHED if status in FINISHED else EntryState.GAVE_UP
