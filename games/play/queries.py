"""The queries of every press. None is built by the ORM each time, which would cost too much."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from django.db import connection
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from games.play.changes import update_and_ring
from games.play.models import Seat, StoredMatch
from games.play.prepared import columns_of, from_columns, prepared

_SEAT, _MATCH = columns_of(Seat), columns_of(StoredMatch, "match__")
_GOLFER = ("golfer__user", "golfer__played_on")
_WAITS = (
    "choices_revision",
    "waited_for_since",
    "grace_until",
    "stood_in",
    "timeouts",
    "handed_over",
    "invited",
)
_RESULTS = ("total", "rival_total", "status", "net_status", "ended_at")
_SAVE_MATCH = (
    "UPDATE play_storedmatch SET revision = revision + 1, state = %s, presses = %s, hole_number = %s "
    "WHERE id = %s AND revision = %s"
)


class StaleTableError(Exception):
    """The match has moved on from the table that the player was looking at."""


def load_seats(code: str) -> list[Seat]:
    """By number, or none if there is no such match. One query, so they agree with their match."""
    if not (rows := _seats_with_match(code)):
        return []
    match = from_columns(StoredMatch, rows[0][len(_SEAT) : -len(_GOLFER)])
    match.state, match.presses = json.loads(match.state), json.loads(match.presses)
    match.seating = [from_columns(Seat, row[: len(_SEAT)]) for row in rows]
    for seat, row in zip(match.seating, rows, strict=True):
        seat.match = match
        seat.user_id, seat.played_on = row[-len(_GOLFER) :]
    return match.seating


@prepared
def _seats_with_match(code: str) -> "QuerySet[Seat, tuple[Any, ...]]":
    """The match's JSON comes as text, so that it is not parsed again for each seat."""
    match = [
        Cast(name, TextField()) if name in ("match__state", "match__presses") else name for name in _MATCH
    ]
    return Seat.objects.filter(match__code=code).order_by("number").values_list(*_SEAT, *match, *_GOLFER)


def save_next_revision(match: StoredMatch) -> None:
    """Of any number of saves from one revision, exactly one finds its row. The others raise."""
    values = json.dumps(match.state), json.dumps(match.presses), match.hole_number, match.pk, match.revision
    if not update_and_ring(_SAVE_MATCH, values, match.pk, match.revision + 1):
        raise StaleTableError
    match.revision += 1


def save_waits(match: StoredMatch) -> None:
    _save_seats((seat for seat in match.seating if seat.golfer_id), _WAITS)


def save_results(seats: Iterable[Seat]) -> None:
    _save_seats(seats, _RESULTS)


def _save_seats(seats: Iterable[Seat], columns: Sequence[str]) -> None:
    """Call after `save_next_revision`, which proves that nobody else has changed those columns."""
    changes, adapt = ", ".join(f"{column} = %s" for column in columns), connection.ops.adapt_unknown_value
    rows = [[*(adapt(getattr(seat, column)) for column in columns), seat.pk] for seat in seats]
    with connection.cursor() as cursor:
        cursor.executemany(f"UPDATE play_seat SET {changes} WHERE id = %s", rows)
