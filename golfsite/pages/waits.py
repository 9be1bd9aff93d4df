"""Whom a friends' match is waiting for, and for how long, as the home page tells it."""

from games.play.point_of_view import PointOfView
from games.table.company import seconds_left, tell_time_left
from games.table.rule_words import listed


def whose_turn(pov: PointOfView) -> str:
    if pov.seat.waited_for_since:
        return "Your turn"
    names = [pov.names[seat.number] for seat in pov.match.seating if seat.playing and seat.waited_for_since]
    if len(names) == 1:
        return f"{names[0]}’s turn"
    return f"Waiting for {listed(names)}" if names else ""


def time_left(pov: PointOfView) -> str:
    own = pov.seat.waited_for_since is not None
    seconds = seconds_left([pov.seat] if own else pov.match.seating)
    return "" if seconds is None else tell_time_left(seconds, own=own)
