"""The queries of every press. They are plain SQL, since building them with the ORM cost too much."""

import json

from django.db import connection

from games.play.changes import ring
from games.play.columns import Columns
from games.play.models import Seat, StoredMatch

_SEAT, _MATCH = Columns(Seat), Columns(StoredMatch)
SEATS = f"""
    SELECT {_SEAT.select("seat")}, {_MATCH.select("stored")}, golfer.user_id
    FROM play_storedmatch AS stored
    JOIN play_seat AS seat ON seat.match_id = stored.id
    LEFT JOIN play_golfer AS golfer ON golfer.id = seat.golfer_id
    WHERE stored.code = %s ORDER BY seat.number
"""
SAVE = (
    "UPDATE play_storedmatch SET revision = revision + 1, state = %s, presses = %s, hole_number = %s "
    "WHERE id = %s AND revision = %s"
)
SAVE_WAITS = (
    "UPDATE play_seat SET choices_revision = %s, waited_for_since = %s, timeouts = %s, handed_over = %s, "
    "invited = %s WHERE id = %s"
)


class StaleTableError(Exception):
    """The match has moved on from the table that the player was looking at."""


def load_seats(code: str) -> list[Seat]:
    """By number, or none if there is no such match. One query, so they agree with their match."""
    with connection.cursor() as cursor:
        cursor.execute(SEATS, [code])
        rows = cursor.fetchall()
    if not rows:
        return []
    match = _MATCH.read(rows[0][_SEAT.count : -1])
    match.seating = [_SEAT.read(row[: _SEAT.count]) for row in rows]
    for seat, row in zip(match.seating, rows, strict=True):
        seat.match, seat.user_id = match, row[-1]
    return match.seating


def save_next_revision(match: StoredMatch) -> None:
    """Of any number of saves from one revision, exactly one finds its row. The others raise."""
    state, presses = json.dumps(match.state), json.dumps(match.presses)
    with connection.cursor() as cursor:
        cursor.execute(SAVE, [state, presses, match.hole_number, match.pk, match.revision])
        if not cursor.rowcount:
            raise StaleTableError
    match.revision += 1
    ring(match.pk, match.revision)


def save_waits(match: StoredMatch) -> None:
    """Call after `save_next_revision`, which proves that nobody else has changed them."""
    stored_time = connection.ops.adapt_datetimefield_value
    rows = [
        (
            seat.choices_revision,
            stored_time(seat.waited_for_since),
            seat.timeouts,
            seat.handed_over,
            seat.invited,
            seat.pk,
        )
        for seat in match.seating
        if seat.golfer_id
    ]
    with connection.cursor() as cursor:
        cursor.executemany(SAVE_WAITS, rows)
