"""The queries of every press. They are plain SQL, since building them with the ORM cost too much."""

import json

from django.db import connection

from games.play.changes import ring
from games.play.models import Seat, StoredMatch

SEATS = """
    SELECT seat.*, golfer.user_id, stored.revision
    FROM play_storedmatch AS stored
    JOIN play_seat AS seat ON seat.match_id = stored.id
    LEFT JOIN play_golfer AS golfer ON golfer.id = seat.golfer_id
    WHERE stored.code = %s ORDER BY seat.number
"""
MATCH = "SELECT * FROM play_storedmatch WHERE id = %s AND revision = %s"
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
    """By number, or none if there is no such match. If the match moves on meanwhile, they are read again."""
    while seats := list(Seat.objects.raw(SEATS, [code])):
        for match in StoredMatch.objects.raw(MATCH, [seats[0].match_id, seats[0].revision]):
            match.seating = seats
            for seat in seats:
                seat.match = match
            return seats
    return []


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
