"""Measures what the site calls a good total, from Pro's play, and how often Club beats par.

python -m tests.benchmarks.good_scores [--variant four] [--matches 300] [--par]
"""

import argparse
from functools import partial

from games.bots.duel import estimate, from_every_seat, play_match
from games.bots.levels import Level, choose
from games.bots.par import PARS, Feat, count_feats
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
    parser.add_argument("--par", action="store_true", help="measure par, and not the totals")
    asked = parser.parse_args()
    for variant in [VARIANTS[asked.variant]] if asked.variant else VARIANTS.values():
        for seats in (2, 4) if asked.par else ():
            report_par(variant, seats, asked.matches)
        for seats in () if asked.par else variant.ranked_seats:
            played = pros_matches(variant, seats, asked.matches)
            total = estimate(list(map(sum, played)))
            print(f"{variant.key}, {seats} seats: Pro's total is {total.mean:.1f} ± {total.plus_minus:.1f}")


def report_par(variant, seats, matches):
    club, par = partial(choose, Level.CLUB), PARS[variant.key]
    records = (play_match(variant, [club] * seats, f"par/{deals}") for deals in range(matches // seats))
    scores = [score for record in records for hole in record.holes for score in hole.scores]
    feats = count_feats(par, scores)
    rates = ", ".join(f"{feats[feat] / len(scores):.1%} {feat}s" for feat in Feat)
    print(
        f"{variant.key}, {seats} seats, par {par.score}: Club has {rates} in {len(scores)} holes", flush=True
    )


if __name__ == "__main__":
    main()
