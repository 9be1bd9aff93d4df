"""Loads a match with its seats. Every press does this, and building the SQL took a fifth of its time."""

from games.play.models import Seat, StoredMatch

SEATS = """
    SELECT seat.*, golfer.user_id, stored.revision
    FROM play_storedmatch AS stored
    JOIN play_seat AS seat ON seat.match_id = stored.id
    LEFT JOIN play_golfer AS golfer ON golfer.id = seat.golfer_id
    WHERE stored.code = %s ORDER BY seat.number
"""
MATCH = "SELECT * FROM play_storedmatch WHERE id = %s AND revision = %s"


def load_seats(code: str) -> list[Seat]:
    """By number, or none if there is no such match. If the match moves on meanwhile, they are read again."""
    while seats := list(Seat.objects.raw(SEATS, [code])):
        for match in StoredMatch.objects.raw(MATCH, [seats[0].match_id, seats[0].revision]):
            match.seating = seats
            for seat in seats:
                seat.match = match
            return seats
    return []
