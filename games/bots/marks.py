"""The scale of handicaps: each computer level's own, the bands, and what one is worth in a match."""

from math import floor
from typing import NamedTuple

from games.bots.levels import Level

HOLES = 9  # a handicap is the points lost in this many

# By game, as `tests.benchmarks.handicaps` measures them. New weights for Pro need new marks.
MARKS = {
    "six": {Level.PRO: 0.8, Level.CLUB: 27.5, Level.CASUAL: 54.8},
    "eight": {Level.PRO: 1.5, Level.CLUB: 44.3, Level.CASUAL: 74.5},
    "nine": {Level.PRO: 0.8, Level.CLUB: 38.1, Level.CASUAL: 74.0},
}


class Band(NamedTuple):
    name: str
    least: int
    below: int | None


def bands(game: str) -> list[Band]:
    """The best first. Club is Steady, and Casual is Improving."""
    club, casual = MARKS[game][Level.CLUB], MARKS[game][Level.CASUAL]
    edges = [round(edge) for edge in (0.35 * club, 0.75 * club, (club + casual) / 2, 1.25 * casual)]
    names = ("Expert", "Strong", "Steady", "Improving", "Beginner")
    return list(map(Band, names, [0, *edges], [*edges, None]))


def band_of(game: str, handicap: float) -> Band:
    return next(band for band in bands(game) if band.below is None or handicap < band.below)


def allowance(handicap: float, holes: int) -> int:
    """The points that come off a total in net play. A half goes up, as on a golf course."""
    return floor(round(handicap * holes / HOLES, 6) + 0.5)
