"""Are matches with handicaps even? Exits with 1 unless the weaker level wins 42% to 58% of each kind.

Two levels sit alternately, and each set of deals is played both ways round. A tie is a share of a win.

python -m tests.benchmarks.even_matches [--variant nine] [--seats 2 4] [--matches 500]
"""

import argparse
import sys
from functools import partial
from itertools import combinations, product
from statistics import fmean

from games.bots.duel import HOLES, estimate, play_match
from games.bots.levels import Level, choose
from games.bots.marks import MARKS, allowance, handicap_share
from games.engine.variants import VARIANTS

EVEN = (0.42, 0.58)


def totals_of(variant, levels, seed):
    return play_match(variant, [partial(choose, level) for level in levels], seed).totals


def share_won(variant, level, levels, seed):
    given = (handicap_share(len(levels)) * MARKS[variant.key][each] for each in levels)
    net = [
        total - allowance(off, HOLES)
        for total, off in zip(totals_of(variant, levels, seed), given, strict=True)
    ]
    return fmean(each is level for each, total in zip(levels, net, strict=True) if total == min(net))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS, default="six")
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 4], choices=[2, 4, 6])
    parser.add_argument("--matches", type=int, default=500)
    asked = parser.parse_args()
    variant, shares = VARIANTS[asked.variant], []
    for seats, (weaker, stronger) in product(asked.seats, combinations(Level, 2)):
        seatings = (weaker, stronger) * (seats // 2), (stronger, weaker) * (seats // 2)
        won = estimate(
            [
                fmean(share_won(variant, weaker, levels, f"even/{deals}") for levels in seatings)
                for deals in range(asked.matches // 2)
            ]
        )
        print("{} seats: {} beats {} in {:.1%} ± {:.1%}".format(seats, weaker, stronger, *won), flush=True)
        shares.append(won.mean)
    sys.exit(not all(EVEN[0] <= share <= EVEN[1] for share in shares))


if __name__ == "__main__":
    main()
