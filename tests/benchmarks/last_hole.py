"""What does playing for the match gain? Pro meets copies of itself that play only for the hole.

Each last hole starts from a close score, and is played again with a copy in Pro's seat.

python -m tests.benchmarks.last_hole [--variant nine] [--seats 3] [--holes 4000]
"""

import argparse
from random import Random

from games.bots.duel import estimate, play_match
from games.bots.pro import player
from games.bots.pro.values import best_move, move_values
from games.engine.variants import VARIANTS

CLOSE = 15  # each seat's total is from 0 to this


def for_the_hole(view):
    return best_move(move_values(view))


def share_of_win(variant, totals, seat, choose, seed):
    players = [for_the_hole] * len(totals)
    players[seat] = lambda view: choose(view._replace(totals=totals))
    scores = play_match(variant, players, seed, length=1).totals
    final = [total + score for total, score in zip(totals, scores, strict=True)]
    return (final[seat] == min(final)) / final.count(min(final))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS, default="six")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--holes", type=int, default=4000)
    arguments = parser.parse_args()
    variant, rng, gains = VARIANTS[arguments.variant], Random(1), []
    for number in range(arguments.holes):
        totals = tuple(rng.randint(0, CLOSE) for _ in range(arguments.seats))
        match, hole = (
            share_of_win(variant, totals, number % arguments.seats, choose, str(number))
            for choose in (player.choose, for_the_hole)
        )
        gains.append(match - hole)
    print("playing for the match wins {:+.2%} ± {:.2%} more".format(*estimate(gains)))


if __name__ == "__main__":
    main()
