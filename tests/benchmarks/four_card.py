"""What each part of Pro is worth in Four Card Golf, and how long it takes over a move.

python -m tests.benchmarks.four_card [--seats 4] [--rules '{"out_penalty": "ten"}'] [--matches 600]

It exits with 1 if a move takes over 20 ms at the 99th percentile.
"""

import argparse
import sys
from functools import partial
from statistics import quantiles
from time import perf_counter

from games.bots.duel import duel
from games.bots.levels import Level, choose
from games.bots.weighing import weigh
from games.engine.house_rules import read_house_rules
from games.engine.variants import FOUR, SIX

LIMIT = 0.020  # seconds

pro, club = partial(choose, Level.PRO), partial(choose, Level.CLUB)


def without_reading(view):
    """It still knows how many turns each seat has had, and every card that it has seen."""
    return pro(view._replace(history=tuple(turn._replace(thrown=None) for turn in view.history)))


def by_hints(view):
    return weigh(view).best


def slow_move(variant, seats):
    """The 99th percentile of Pro's time, against itself."""
    times = []

    def timed(view):
        started, move = perf_counter(), pro(view)
        times.append(perf_counter() - started)
        return move

    duel(variant, seats, timed, timed, matches=12, seed=2)
    return quantiles(times, n=100)[-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--rules", default="")
    parser.add_argument("--matches", type=int, default=600, help="0 only times the moves")
    asked = parser.parse_args()
    variant = read_house_rules(FOUR, asked.rules)
    slow, in_six = slow_move(variant, asked.seats), slow_move(SIX, asked.seats)
    print(f"p99 of a move: {1000 * slow:.1f} ms, {slow / in_six:.1f} times that in Six Card Golf", flush=True)
    players = {"Pro": pro, "without reading": without_reading, "by hints": by_hints}
    for name, player in players.items() if asked.matches else ():
        outcome = duel(variant, asked.seats, player, club, asked.matches, seed=1)
        lead = outcome.opponents_points - outcome.points
        print(
            "{}: wins {:.1%} ± {:.1%}, by {:.2f} points a hole".format(name, *outcome.wins, lead), flush=True
        )
    sys.exit(slow > LIMIT)


if __name__ == "__main__":
    main()
