"""The entrants on one course in order, counted afresh from their seats each time."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal
from django.db.models import Count, F, Sum

from games.bots.marks import allowance
from games.play.models import FINISHED, Course, Seat, SeatQuerySet, Status
from games.play.places import Placing, shared_places

UNNAMED = "A guest"
LEADERS = 3  # that the end of an attempt names


class EntryState(StrEnum):
    """In the order of the standings."""

    FINISHED = "finished"
    PLAYING = "playing"
    LATE = "finished late"
    GAVE_UP = "gave up"


_ORDER = {state: index for index, state in enumerate(EntryState)}


class Entrant(NamedTuple):
    seat_id: int
    match_id: int
    name: str
    state: EntryState
    holes: int  # that are finished
    total: int
    net: int | None  # of their handicap for those holes, if they have one
    strokes_lost: float | None  # if there are holes, and all were reviewed
    hinted: bool
    place: int | None = None  # only for those who finished in time


def standings(course: Course, seats: SeatQuerySet) -> list[Entrant]:
    """One query, so that every figure is of the same moment."""
    figures = {
        "account": F("golfer__user__username"),
        "holes": Count("scores"),
        "reviewed": Count("scores__strokes_lost"),
        "lost": Sum("scores__strokes_lost"),
    }
    fields = ("id", "match_id", "name", "status", "total", "ended_at", "handicap", "hints")
    # Rows, since a room's screens would build thousands of models a second.
    counted: Iterable[Any] = seats.annotate(**figures).values_list(*fields, *figures, named=True)
    entrants = [
        Entrant(
            seat_id=seat.id,
            match_id=seat.match_id,
            name=seat.name or seat.account or UNNAMED,
            state=_state(course, seat.status, seat.ended_at),
            holes=seat.holes,
            total=seat.total,
            net=None if seat.handicap is None else seat.total - allowance(seat.handicap, seat.holes),
            strokes_lost=seat.lost if seat.reviewed == seat.holes else None,
            hinted=seat.hints > 0,
        )
        for seat in counted
    ]
    entrants.sort(key=lambda each: (_ORDER[each.state], -each.holes, each.total, each.match_id))
    places = shared_places([each.total for each in entrants if each.state is EntryState.FINISHED])
    placed = [each._replace(place=place) for each, place in zip(entrants, places, strict=False)]
    return placed + entrants[len(placed) :]


def tell_place(entrants: Sequence[Entrant], seat: Seat) -> str:
    """Empty for a seat with no place."""
    totals = {each.seat_id: each.total for each in entrants if each.place}
    return place_in_words(totals[seat.pk], list(totals.values())) if seat.pk in totals else ""


def place_in_words(total: int, totals: Sequence[int]) -> str:
    """Such as "2nd of 5". `totals` are those of everyone who has a place."""
    joint = "joint " if totals.count(total) > 1 else ""
    return f"{joint}{ordinal(1 + sum(other < total for other in totals))} of {len(totals)}"


def leaders_and(entrants: Sequence[Entrant], seat: Seat) -> list[Placing]:
    """The first few places, and this seat's."""
    return [
        Placing(each.place, each.name, each.total, own=each.seat_id == seat.pk)
        for index, each in enumerate(entrants)
        if each.place and (index < LEADERS or each.seat_id == seat.pk)
    ]


def _state(course: Course, status: str, ended_at: datetime | None) -> EntryState:
    if status in FINISHED:
        return EntryState.FINISHED if course.places(ended_at) else EntryState.LATE
    return EntryState.PLAYING if status == Status.PLAYING else EntryState.GAVE_UP
