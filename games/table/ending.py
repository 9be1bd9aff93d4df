"""The end of a match, as the table shows it to someone who played it out."""

from collections.abc import Callable, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from games.engine.match import Scores
from games.play.kinds import Link
from games.play.places import Placing, shared_places
from games.play.point_of_view import PointOfView


class OtherLevel(NamedTuple):
    level: str
    reason: str
    label: str


class Afterword(NamedTuple):
    """What the rest of the site makes of a match. The table knows nothing of reviews, stats or boards."""

    findings: Mapping[str, str]  # sentences, by topic
    links: Sequence[Link]
    other_level: OtherLevel | None


WriteAfterword = Callable[[PointOfView], Afterword]


def places_at_table(pov: PointOfView, totals: Scores) -> list[Placing]:
    """Those who had gone come last, with no place."""
    seats = sorted(pov.match.seating, key=lambda seat: (seat.abandoned, totals[seat.number]))
    places = shared_places([totals[seat.number] for seat in seats if not seat.abandoned])
    return [
        Placing(
            place,
            seat.name,
            totals[seat.number],
            own=seat == pov.seat,
            computer=bool(seat.level),
            left=seat.left,
        )
        for seat, place in zip_longest(seats, places)
    ]
