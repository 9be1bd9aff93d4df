"""Does the review charge Club what Club really loses to Pro? Exits with 1 if not.

python -m tests.benchmarks.calibration [--variant nine] [--seats 3] [--level casual] [--matches 1000]
"""

import argparse
import sys
from functools import partial
from statistics import fmean

from games.bots.duel import estimate, from_every_seat
from games.bots.levels import Level, choose
from games.bots.review import review_hole
from games.engine.variants import VARIANTS

TOLERANCE, FACE_DOWN_TOLERANCE = 0.1, 0.15


def weaker_breakdown(level, variant, seats, seed):
    """Its deficit, points charged and luck for a match, averaged over the seats of one set of deals."""
    weaker, pro = partial(choose, level), partial(choose, Level.PRO)
    breakdowns = [
        review_hole(hole).breakdown(seat, hole.scores)
        for seat, record in enumerate(from_every_seat(variant, seats, weaker, pro, seed))
        for hole in record.holes
    ]
    margin, own, opponents, luck = (sum(part) / seats for part in zip(*breakdowns, strict=True))
    return -margin, own - opponents, luck


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS, default="six")
    parser.add_argument("--level", type=Level, default=Level.CLUB)
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--seed", default="calibration")
    arguments = parser.parse_args()
    variant, seats = VARIANTS[arguments.variant], arguments.seats
    sets = [
        weaker_breakdown(arguments.level, variant, seats, f"{arguments.seed}/{n}")
        for n in range(arguments.matches // seats)
    ]
    deficit, charged, luck = zip(*sets, strict=True)
    for name, samples in (("real deficit", deficit), ("charged", charged), ("luck", luck)):
        print("{}: {:.2f} ± {:.2f} points a match".format(name, *estimate(samples)))
    overcharge = fmean(charged) / fmean(deficit) - 1
    print(f"overcharge: {overcharge:+.1%}")
    tolerance = FACE_DOWN_TOLERANCE if variant.played_face_down else TOLERANCE
    sys.exit(abs(overcharge) > tolerance or abs(fmean(luck)) > estimate(luck).plus_minus)


if __name__ == "__main__":
    main()
