"""What good play looks like: each level's handicap, the bands, and a good total for a match."""

from itertools import count
from math import floor
from typing import NamedTuple

from games.bots.levels import Level
from games.engine.variants import VARIANTS

HOLES = 9  # a handicap is the points lost in this many


class Rating(NamedTuple):
    """How hard a table is: the points that Club and Casual lose there in nine holes."""

    club: float
    casual: float


# As `tests.benchmarks.handicaps --rate` measures them, so new weights for Pro need new ones.
# They are good to 1.5%, or in Four Card Golf to 2.5% at four seats and 5% at six.
# By game and seats, against each of these:
RATED_AGAINST = (Level.PRO, Level.CLUB, Level.CASUAL)
RATINGS = {
    ("four", 2): (Rating(10.1, 27.0), Rating(7.6, 22.6), Rating(6.3, 21.5)),
    ("four", 4): (Rating(6.2, 20.5), Rating(4.0, 19.5), Rating(2.6, 17.0)),
    ("four", 6): (Rating(11.5, 25.8), Rating(2.4, 17.9), Rating(4.3, 17.1)),
    ("six", 2): (Rating(27.8, 55.5), Rating(21.4, 48.6), Rating(20.0, 45.1)),
    ("six", 4): (Rating(20.1, 42.0), Rating(20.1, 42.5), Rating(19.3, 39.9)),
    ("eight", 2): (Rating(43.5, 74.0), Rating(36.3, 63.6), Rating(33.9, 62.8)),
    ("eight", 4): (Rating(31.4, 52.6), Rating(32.5, 50.5), Rating(30.0, 50.4)),
    ("nine", 2): (Rating(37.9, 73.6), Rating(44.8, 71.9), Rating(35.6, 65.2)),
    ("nine", 4): (Rating(20.1, 48.5), Rating(25.6, 52.2), Rating(19.8, 47.4)),
}
_PRO_MARKS = {"four": 4.4, "six": 0.7, "eight": 1.3, "nine": 0.7}

# A handicap is what a player would lose at the standard table: two seats, against Pro.
STANDARD = {game: RATINGS[game, 2][0] for game in VARIANTS}
MARKS = {
    game: {Level.PRO: _PRO_MARKS[game], Level.CLUB: club, Level.CASUAL: casual}
    for game, (club, casual) in STANDARD.items()
}
LARGER_TABLE_SHARE = 0.85  # of a handicap, that comes off at three seats or more, where mistakes cost less

# What having the first turn of a hole is worth, as `tests.benchmarks.chances` measures it.
FIRST_TURN = {"four": 1.2, "six": 1.6, "eight": 1.9, "nine": 2.7}

# As `tests.benchmarks.good_scores` measures them, by game. Pro's total for nine holes at 2, 3 and 4 seats:
PRO_TOTALS = {"six": (45, 56, 65), "eight": (36, 50, 55), "nine": (180,), "four": (90, 98, 109)}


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


def handicap_share(seats: int) -> float:
    return 1.0 if seats == 2 else LARGER_TABLE_SHARE


def allowance(handicap: float, holes: int) -> int:
    """The points that come off a total in net play. A half goes up, as on a golf course."""
    return floor(round(handicap * holes / HOLES, 6) + 0.5)
