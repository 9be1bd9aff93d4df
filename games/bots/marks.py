"""What good play looks like: each level's handicap, the bands, and good scores for a hole and a match."""

from itertools import count
from math import floor
from typing import NamedTuple

from games.bots.levels import Level
from games.engine.variants import VARIANTS, Variant

HOLES = 9  # a handicap is the points lost in this many


class Rating(NamedTuple):
    """How hard a table is: the points that Club and Casual lose there in nine holes."""

    club: float
    casual: float


# As `tests.benchmarks.handicaps --rate` measures them, so new weights for Pro need new ones.
# By game and seats, against each of these:
RATED_AGAINST = (Level.PRO, Level.CLUB, Level.CASUAL)
RATINGS = {
    ("four", 2): (Rating(12.3, 29.1), Rating(9.5, 25.2), Rating(7.4, 24.3)),
    ("four", 4): (Rating(6.1, 20.8), Rating(4.6, 19.8), Rating(2.7, 17.5)),
    ("six", 2): (Rating(27.5, 54.8), Rating(21.4, 47.8), Rating(19.8, 44.8)),
    ("six", 4): (Rating(20.2, 41.4), Rating(21.2, 40.2), Rating(18.9, 36.8)),
    ("eight", 2): (Rating(44.3, 74.5), Rating(36.9, 67.3), Rating(34.3, 65.4)),
    ("eight", 4): (Rating(32.0, 52.7), Rating(31.1, 53.1), Rating(30.4, 48.6)),
    ("nine", 2): (Rating(38.1, 74.0), Rating(46.2, 73.6), Rating(36.0, 67.4)),
    ("nine", 4): (Rating(19.6, 47.9), Rating(25.6, 51.5), Rating(19.2, 46.8)),
}
_PRO_MARKS = {"four": 7.1, "six": 0.8, "eight": 1.5, "nine": 0.8}

# A handicap is what a player would lose at the standard table: two seats, against Pro.
STANDARD = {game: RATINGS[game, 2][0] for game in VARIANTS}
MARKS = {
    game: {Level.PRO: _PRO_MARKS[game], Level.CLUB: club, Level.CASUAL: casual}
    for game, (club, casual) in STANDARD.items()
}
LARGER_TABLE_SHARE = 0.7  # of a handicap, that comes off at three seats or more, where mistakes cost less

# What having the first turn of a hole is worth, as `tests.benchmarks.chances` measures it.
FIRST_TURN = {"four": 1.3, "six": 1.7, "eight": 1.8, "nine": 2.5}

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


def handicap_share(seats: int) -> float:
    return 1.0 if seats == 2 else LARGER_TABLE_SHARE


def allowance(handicap: float, holes: int) -> int:
    """The points that come off a total in net play. A half goes up, as on a golf course."""
    return floor(round(handicap * holes / HOLES, 6) + 0.5)
