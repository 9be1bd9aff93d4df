"""Is a handicap the same at every table? Exits with 1 if not.

python -m tests.benchmarks.handicaps [--variant nine] [--seats 2 4] [--error 0.02] [--rate]

With --rate it measures the tables' ratings instead, on other deals.
"""

import argparse
import sys
from functools import partial
from itertools import product
from statistics import fmean, stdev

from games.bots.duel import play_match
from games.bots.handicapping import convert, table_rating
from games.bots.levels import Level, choose
from games.bots.marks import MARKS, RATED_AGAINST, STANDARD
from games.bots.review import match_scores, strokes_lost
from games.engine.record import positions
from games.engine.variants import VARIANTS

AGREEMENT = 1.1
FEWEST_MATCHES = 120


def losses(record, seats):
    """Of each of those seats, over the match."""
    by_hole = []
    for hole, score in zip(record.holes, match_scores(record), strict=True):
        others = {move for move, position in enumerate(positions(hole)) if position.seat not in seats}
        by_hole.append(strokes_lost(hole, score, excusing=others))
    return [sum(lost[seat] for lost in by_hole) for seat in seats]


def points_lost(variant, seats, level, against, error, seed):
    """In a match, on average. It plays until the standard error is that share of them."""
    lost = []
    while True:
        number = len(lost)
        own = number % seats
        levels = [level if seat == own else against for seat in range(seats)]
        record = play_match(variant, [partial(choose, each) for each in levels], f"{seed}/{levels}/{number}")
        lost.append(fmean(losses(record, range(seats) if level is against else [own])))
        enough = FEWEST_MATCHES / seats if level is against else FEWEST_MATCHES
        if len(lost) >= enough and own == seats - 1 and stdev(lost) < error * fmean(lost) * len(lost) ** 0.5:
            return fmean(lost)


def rate(variant, asked):
    for seats, against in product(asked.seats, RATED_AGAINST):
        club, casual = (
            points_lost(variant, seats, level, against, asked.error, "ratings")
            for level in (Level.CLUB, Level.CASUAL)
        )
        print(
            f"{variant.key}, {seats} seats, against {against}: Rating({club:.1f}, {casual:.1f})", flush=True
        )
    if 2 in asked.seats:
        print(f"Pro's mark: {points_lost(variant, 2, Level.PRO, Level.PRO, 0.08, 'ratings'):.1f}")


def agrees(variant, level, asked):
    handicaps = []
    for seats, against in product(asked.seats, RATED_AGAINST):
        lost = points_lost(variant, seats, level, against, asked.error, "check")
        rating = table_rating(variant.key, (MARKS[variant.key][against],) * (seats - 1))
        handicaps.append(convert(lost, rating, STANDARD[variant.key]))
        print(
            f"{level}, {seats} seats, against {against}: loses {lost:.1f}, handicap {handicaps[-1]:.1f}",
            flush=True,
        )
    print(f"{level}: the highest handicap is {max(handicaps) / min(handicaps):.3f} times the lowest")
    return max(handicaps) <= AGREEMENT * min(handicaps)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS, default="six")
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--error", type=float, default=0.02, help="the standard error, as a share")
    parser.add_argument("--rate", action="store_true")
    asked = parser.parse_args()
    variant = VARIANTS[asked.variant]
    if asked.rate:
        return rate(variant, asked)
    passed = [agrees(variant, level, asked) for level in (Level.CLUB, Level.CASUAL)]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
