"""Where a hint plays to win rather than for the score, does it really win more?

Last holes are played for the score, from close totals. Wherever the hint would differ, both moves are played
out many times, on the same shuffles of the hidden cards.

python -m tests.benchmarks.last_hole [--variant nine] [--seats 3] [--holes 300]
"""

import argparse
from random import Random
from statistics import fmean

from games.bots.duel import estimate, play_match
from games.bots.weighing import weigh
from games.engine.hole import play
from games.engine.record import positions
from games.engine.results import MatchScore
from games.engine.variants import VARIANTS
from games.engine.view import view
from tests.positions import seeded_shuffle, with_hidden_cards_shuffled

CLOSE = 15  # each seat's total is from 0 to this
SHUFFLES = 12


def share_of_win(hole, move, score, seed):
    """Everyone follows the hints from there."""
    seat, shuffle = hole.seat, seeded_shuffle(Random(seed))
    hole = play(hole, move, shuffle)
    while not hole.over:
        hole = play(hole, weigh(view(hole, hole.seat), score).best, shuffle)
    final = [total + points for total, points in zip(score.totals, hole.scores, strict=True)]
    return (final[seat] == min(final)) / final.count(min(final))


def gains(variant, seats, holes):
    """For each such hint: the gain that it claims, and the real one."""
    rng = Random(1)
    for number in range(holes):
        score = MatchScore(tuple(rng.randint(0, CLOSE) for _ in range(seats)), 0)
        (played,) = play_match(variant, [lambda seen: weigh(seen).best] * seats, str(number), length=1).holes
        for hole in positions(played)[:-1]:
            weighed = weigh(view(hole, hole.seat), score)
            if to_win := weighed.to_win:
                real = fmean(
                    share_of_win(other, to_win, score, seed)
                    - share_of_win(other, weighed.best_score, score, seed)
                    for seed, other in enumerate(
                        with_hidden_cards_shuffled(hole, rng) for _ in range(SHUFFLES)
                    )
                )
                yield weighed.chances[to_win] - weighed.chances[weighed.best_score], real


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS, default="six")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--holes", type=int, default=300)
    arguments = parser.parse_args()
    claimed, real = zip(*gains(VARIANTS[arguments.variant], arguments.seats, arguments.holes), strict=True)
    print(f"{len(real) / arguments.holes / arguments.seats:.2f} such hints a seat in each last hole")
    print("they claim {:+.1%}, and win {:+.1%} ± {:.1%} more".format(fmean(claimed), *estimate(real)))


if __name__ == "__main__":
    main()
