"""Is a handicap the same at every table, and are matches with handicaps even? Exits with 1 if not.

python -m tests.benchmarks.handicaps [--variant nine] [--seats 2 4] [--error 0.02] [--rate]

With --rate it measures the tables' ratings instead, on other deals.
"""

import argparse
import sys
from functools import partial
from itertools import product
from statistics import fmean, stdev

from games.bots.duel import HOLES, estimate, play_match
from games.bots.handicapping import convert, table_rating
from games.bots.levels import Level, choose
from games.bots.marks import MARKS, RATED_AGAINST, STANDARD, allowance, handicap_share
from games.bots.review import match_scores, strokes_lost
from games.engine.record import positions
from games.engine.variants import VARIANTS

AGREEMENT, EVEN = 1.1, (0.42, 0.58)
FEWEST_MATCHES = 120


def losses(record, seats):
    """Of each of those seats, over the match."""
    by_hole = []
    for hole, score in zip(record.holes, match_scores(record), strict=True):
        others = {move for move, position in enumerate(positions(hole)) if position.seat not in seats}
        by_hole.append(strokes_lost(hole, score, excusing=others))
    return [sum(lost[seat] for lost in by_hole) for seat in seats]


def play(variant, seats, level, against, error, seed):
    """Until the standard error is that share of the points lost. Returns those, and each match's leads."""
    lost, leads = [], []
    while True:
        number = len(lost)
        own = number % seats
        levels = [level if seat == own else against for seat in range(seats)]
        record = play_match(variant, [partial(choose, each) for each in levels], f"{seed}/{levels}/{number}")
        lost.append(fmean(losses(record, range(seats) if level is against else [own])))
        leads.append([total - record.totals[own] for seat, total in enumerate(record.totals) if seat != own])
        enough = FEWEST_MATCHES / seats if level is against else FEWEST_MATCHES
        if len(lost) >= enough and own == seats - 1 and stdev(lost) < error * fmean(lost) * len(lost) ** 0.5:
            return estimate(lost), leads


def rate(variant, asked):
    for seats, against in product(asked.seats, RATED_AGAINST):
        club, casual = (
            play(variant, seats, level, against, asked.error, "ratings")[0].mean
            for level in (Level.CLUB, Level.CASUAL)
        )
        print(
            f"{variant.key}, {seats} seats, against {against}: Rating({club:.1f}, {casual:.1f})", flush=True
        )
    print(f"Pro's mark: {play(variant, 2, Level.PRO, Level.PRO, 0.08, 'ratings')[0].mean:.1f}")


def check(variant, level, asked):
    marks, handicaps, shares = MARKS[variant.key], [], []
    for seats, against in product(asked.seats, RATED_AGAINST):
        lost, leads = play(variant, seats, level, against, asked.error, "check")
        rating = table_rating(variant.key, (marks[against],) * (seats - 1))
        handicaps.append(convert(lost.mean, rating, STANDARD[variant.key]))
        told = (
            f"{level}, {seats} seats, against {against}: loses {lost.mean:.1f}, handicap {handicaps[-1]:.1f}"
        )
        if level is not against:
            own, theirs = (allowance(marks[each] * handicap_share(seats), HOLES) for each in (level, against))
            ahead = estimate(
                [fmean((lead > theirs - own) + (lead == theirs - own) / 2 for lead in each) for each in leads]
            )
            shares.append(ahead.mean)
            told += "; net, ahead of an opponent {:.1%} ± {:.1%}".format(*ahead)
            told += f"; gross, behind by {-fmean(map(fmean, leads)):.1f}"
        print(told, flush=True)
    print(f"{level}: the highest handicap is {max(handicaps) / min(handicaps):.3f} times the lowest")
    return max(handicaps) <= AGREEMENT * min(handicaps) and all(EVEN[0] <= each <= EVEN[1] for each in shares)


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
    passed = [check(variant, level, asked) for level in (Level.CLUB, Level.CASUAL)]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
