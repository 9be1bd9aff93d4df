"""A season's running table: in each round, a point for finishing and one for each finisher beaten."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.contests.attempts import attempts
from games.contests.events.models import Event
from games.play.models import FINISHED
from games.play.names import fold
from games.play.places import shared_places


class SeasonRow(NamedTuple):
    place: int
    golfer_id: int | None
    name: str  # the latest that they entered under
    points: int
    by_round: list[int]


def round_points(totals: Mapping[int | None, int]) -> dict[int | None, int]:
    """Of the golfers who have a place."""
    in_order = sorted(totals.values())
    return {golfer: 1 + len(in_order) - bisect_right(in_order, total) for golfer, total in totals.items()}


def season_table(rounds: Sequence[Event]) -> list[SeasonRow]:
    """The rounds come in order. The most points lead."""
    entries = attempts(*(event.course_id for event in rounds)).filter(removed_entry=None)
    on_course = defaultdict(list)
    for seat in entries.values_list(
        "match__course", "golfer_id", "name", "status", "total", "ended_at", named=True
    ):
        on_course[seat.match__course].append(seat)
    names: dict[int | None, str] = {}
    earned = []
    for event in rounds:
        seats = on_course[event.course_id]
        names |= {seat.golfer_id: seat.name for seat in seats}
        placed = [seat for seat in seats if seat.status in FINISHED and event.course.places(seat.ended_at)]
        earned.append(round_points({seat.golfer_id: seat.total for seat in placed}))
    points = {golfer: sum(each.get(golfer, 0) for each in earned) for golfer in names}
    in_order = sorted(names, key=lambda golfer: (-points[golfer], fold(names[golfer])))
    places = shared_places([points[golfer] for golfer in in_order])
    return [
        SeasonRow(place, golfer, names[golfer], points[golfer], [each.get(golfer, 0) for each in earned])
        for place, golfer in zip(places, in_order, strict=True)
    ]
