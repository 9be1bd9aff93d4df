"""From the points lost in holes at any tables to a handicap.

The same play loses more at some tables than at others, so each is rated, as a golf course is.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import ceil, floor, fsum, sqrt
from statistics import fmean
from typing import NamedTuple

import numpy as np

from games.bots.marks import HOLES, MARKS, RATED_AGAINST, RATINGS, STANDARD, Rating

LATEST_HOLES = 90
FEWEST_HOLES = 18
SETTLING_HOLES = 45
# It has settled once its range reaches no further than this share of it, or of Club's if that is more.
SETTLED_WITHIN = 1 / 3
LIKELY = 2  # standard errors


class Loss(NamedTuple):
    """What one hole's choices cost."""

    points: float
    rating: Rating
    # The part of a whole hole that was played unaided. Without it, stopping at the first mistake would pay.
    share: float = 1


class Handicap(NamedTuple):
    points: float  # to one decimal, as it is shown
    low: int  # of its likely range
    high: int
    settled: bool
    holes: int  # that count in full
    raising: int  # doubtful holes that count too


@lru_cache(maxsize=1024)
def table_rating(game: str, opponents: tuple[float, ...]) -> Rating:
    """From the opponents' handicaps. A table between those that were rated gets a rating between theirs."""
    marks = [MARKS[game][level] for level in RATED_AGAINST]
    rated = sorted((seats for rated_game, seats in RATINGS if rated_game == game), reverse=True)
    by_seats = [
        [fmean(np.interp(opponents, marks, column)) for column in zip(*RATINGS[game, seats], strict=True)]
        for seats in rated
    ]
    # What is given to one opponent counts as its share of them all.
    share, shares = 1 / len(opponents), [1 / (seats - 1) for seats in rated]
    return Rating(*(float(np.interp(share, shares, column)) for column in zip(*by_seats, strict=True)))


def convert(points: float, at: Rating, to: Rating) -> float:
    """What a player who loses these points in nine holes at one table loses at another."""
    if points <= at.club:
        return points * to.club / at.club
    if points >= at.casual:
        return points * to.casual / at.casual
    return to.club + (points - at.club) * (to.casual - to.club) / (at.casual - at.club)


def handicap_from(game: str, fair: Sequence[Loss], doubtful: Iterable[Loss] = ()) -> Handicap:
    """A doubtful hole takes no fair one's place, and counts only if that raises the handicap."""
    standard, counted, total = STANDARD[game], list(fair), _added(fair)
    for alone, hole in sorted(((_rated(hole, standard), hole) for hole in doubtful), reverse=True):
        if alone <= _rated(total, standard):
            break
        counted.append(hole)
        total = _added([total, hole])
    points = _rated(total, standard)
    misses = (hole.points - hole.share * convert(points, standard, hole.rating) / HOLES for hole in counted)
    error = LIKELY * sqrt(fsum(miss**2 for miss in misses))
    low, high = (
        _rated(total._replace(points=max(0, total.points + each)), standard) for each in (-error, error)
    )
    is_narrow = (high - low) / 2 <= SETTLED_WITHIN * max(points, standard.club)
    settled = len(fair) >= LATEST_HOLES or (len(fair) >= SETTLING_HOLES and is_narrow)
    return Handicap(
        round(points, 1),
        floor(round(low, 6)),
        ceil(round(high, 6)),
        settled,
        len(fair),
        len(counted) - len(fair),
    )


def _added(holes: Sequence[Loss]) -> Loss:
    share = fsum(hole.share for hole in holes)
    club = fsum(hole.share * hole.rating.club for hole in holes) / share
    casual = fsum(hole.share * hole.rating.casual for hole in holes) / share
    return Loss(fsum(hole.points for hole in holes), Rating(club, casual), share)


def _rated(loss: Loss, standard: Rating) -> float:
    return convert(HOLES * loss.points / loss.share, loss.rating, standard)
