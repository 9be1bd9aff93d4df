"""Measures each level's handicap, then has Casual and Club play Pro net. Exits with 1 unless that is even.

python -m tests.benchmarks.handicaps [--variant nine] [--against club] [--matches 1000]
"""

import argparse
import sys
from functools import partial
from statistics import fmean

from games.bots.duel import HOLES, estimate, from_every_seat
from games.bots.levels import Level, choose
from games.bots.marks import MARKS, allowance
from games.bots.review import strokes_lost
from games.engine.variants import VARIANTS

EVEN = (0.42, 0.58)


def sets_of_deals(variant, level, against, matches, seed):
    """Each is two matches, with `level` in seat 0 and then in seat 1."""
    player, opponent = partial(choose, level), partial(choose, against)
    return (from_every_seat(variant, 2, player, opponent, f"{seed}/{n}") for n in range(matches // 2))


def handicap(variant, level, against, matches):
    return estimate(
        [
            sum(strokes_lost(hole)[seat] for hole in record.holes)
            for records in sets_of_deals(variant, level, against, matches, "marks")
            for seat, record in enumerate(records)
        ]
    )


def net_wins(variant, level, points_given, matches):
    """On other deals. A tie is half a win."""

    def share(seat, totals):
        lead = totals[1 - seat] - totals[seat] + points_given
        return (lead > 0) + (lead == 0) / 2

    return estimate(
        [
            fmean(share(seat, record.totals) for seat, record in enumerate(records))
            for records in sets_of_deals(variant, level, Level.PRO, matches, "net")
        ]
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS, default="six")
    parser.add_argument("--against", type=Level, default=Level.PRO, help="while handicaps are measured")
    parser.add_argument("--matches", type=int, default=1000)
    arguments = parser.parse_args()
    variant, given, shares = VARIANTS[arguments.variant], {}, []
    for level in Level:
        measured, shown = (
            handicap(variant, level, arguments.against, arguments.matches),
            MARKS[variant.key][level],
        )
        print(f"{level}: handicap {measured.mean:.1f} ± {measured.plus_minus:.1f}; the site shows {shown}")
        given[level] = allowance(round(measured.mean, 1), HOLES)
    for level in (Level.CASUAL, Level.CLUB):
        wins = net_wins(variant, level, given[level] - given[Level.PRO], arguments.matches)
        print(f"{level} against Pro, net: {wins.mean:.1%} ± {wins.plus_minus:.1%}", flush=True)
        shares.append(wins.mean)
    sys.exit(not all(EVEN[0] <= share <= EVEN[1] for share in shares))


if __name__ == "__main__":
    main()
