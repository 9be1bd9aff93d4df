"""Measures what the site calls a good total and a fine hole, from Pro's play at each ranked table.

python -m tests.benchmarks.good_scores [--variant four] [--matches 300]
"""

import argparse
from functools import partial
from statistics import fmean, quantiles

from games.bots.duel import estimate, from_every_seat
from games.bots.levels import Level, choose
from games.engine.variants import VARIANTS


def pros_matches(variant, seats, matches):
    """Pro's hole scores in each, with Club in the other seats."""
    pro, club = partial(choose, Level.PRO), partial(choose, Level.CLUB)
    return [
        [hole.scores[seat] for hole in record.holes]
        for deals in range(matches // seats)
        for seat, record in enumerate(from_every_seat(variant, seats, pro, club, f"good/{deals}"))
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--matches", type=int, default=300)
    parser.add_argument("--variant", choices=VARIANTS, help="default: every game")
    asked = parser.parse_args()
    for variant in [VARIANTS[asked.variant]] if asked.variant else VARIANTS.values():
        for seats in variant.ranked_seats:
            played = pros_matches(variant, seats, asked.matches)
            total, holes = estimate(list(map(sum, played))), [score for each in played for score in each]
            print(
                f"{variant.key}, {seats} seats: a total of {total.mean:.1f} ± {total.plus_minus:.1f};",
                f"{fmean(holes):.1f} a hole; one hole in five is {quantiles(holes, n=5)[0]:.0f} or less",
                flush=True,
            )


if __name__ == "__main__":
    main()
