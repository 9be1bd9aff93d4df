"""What good play looks like: each level's handicap, the bands, and good scores for a hole and a match."""

from itertools import count
from math import floor
from typing import NamedTuple

from games.bots.levels import Level
from games.engine.variants import VARIANTS, Variant

HOLES = 9  # a handicap is the points lost in this many

# Each level's handicap, by game, as `tests.benchmarks.handicaps` measures them.
# New weights for Pro need new marks.
MARKS = {
    "six": {Level.PRO: 0.8, Level.CLUB: 27.5, Level.CASUAL: 54.8},
    "eight": {Level.PRO: 1.5, Level.CLUB: 44.3, Level.CASUAL: 74.5},
    "nine": {Level.PRO: 0.8, Level.CLUB: 38.1, Level.CASUAL: 74.0},
    "four": {Level.PRO: 7.1, Level.CLUB: 12.3, Level.CASUAL: 29.1},
}

# As `tests.benchmarks.good_scores` measures them, by game. Pro's total for nine holes at 2, 3 and 4 seats:
PRO_TOTALS = {"six": (45, 56, 65), "eight": (36, 50, 55), "nine": (180,), "four": (90, 98, 109)}
# At two seats, Pro scores this or less in one hole in five.
FINE_HOLES = {"six": 0, "eight": -2, "nine": 10, "four": 5}


class Band(NamedTuple):
    number: int  # from 0, the best
    least: int
    below: int | None


def bands(game: str) -> list[Band]:
    """Ranges of handicap, the best first. Club falls in the third, and Casual in the fourth."""
    club, casual = MARKS[game][Level.CLUB], MARKS[game][Level.CASUAL]
    edges = [round(edge) for edge in (0.35 * club, 0.75 * club, (club + casual) / 2, 1.25 * casual)]
    return list(map(Band, count(), [0, *edges], [*edges, None]))


def band_of(game: str, handicap: float) -> Band:
    return next(band for band in bands(game) if band.below is None or handicap < band.below)


def good_total(game: str, seats: int, holes: int) -> int:
    """For a ranked table. It is to the nearest 5, since the measurement is good only to a few points."""
    return 5 * round(PRO_TOTALS[game][seats - 2] * holes / HOLES / 5)


def is_fine_hole(variant: Variant, score: int) -> bool:
    """Never under house rules that change the cards' points, for which nothing was measured."""
    return variant.rank_points == VARIANTS[variant.key].rank_points and score <= FINE_HOLES[variant.key]


def allowance(handicap: float, holes: int) -> int:
    """The points that come off a total in net play. A half goes up, as on a golf course."""
    return floor(round(handicap * holes / HOLES, 6) + 0.5)
