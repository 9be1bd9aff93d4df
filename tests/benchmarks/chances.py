"""Do the review's chances of winning come true? Exits with 1 if any tenth is out by more than 5 points.

Each seat is a level picked at random. It also measures what the stats' range for luck rests on.

python -m tests.benchmarks.chances [--variant nine] [--seats 4] [--holes 1] [--matches 600] [--net]
"""

import argparse
import sys
from collections import defaultdict
from functools import partial
from random import Random
from statistics import fmean

from games.bots.duel import estimate, play_match
from games.bots.levels import Level, choose
from games.bots.marks import MARKS, allowance, handicap_share
from games.bots.prospects import Prospects
from games.bots.review import match_scores, review_hole
from games.engine.variants import VARIANTS

TOLERANCE = 0.05


def reviewed(variant, levels, length, net, seed):
    """For each seat: the chances on its graph, its share of the win, and its luck in each hole."""
    record = play_match(variant, [partial(choose, level) for level in levels], seed, length)
    marks, seats = [MARKS[variant.key][level] for level in levels], len(levels)
    scores = [
        score._replace(
            allowances=tuple(allowance(net * handicap_share(seats) * mark, holes) for mark in marks)
        )
        for holes, score in enumerate(match_scores(record), start=1)
    ]
    reviews = list(map(review_hole, record.holes, scores))
    final = [total - given for total, given in zip(record.totals, scores[-1].allowances, strict=True)]
    for seat in range(seats):
        played = [
            review.breakdown(seat, hole.scores) for review, hole in zip(reviews, record.holes, strict=True)
        ]
        guessed = [*marks[:seat], MARKS[variant.key][Level.CLUB], *marks[seat + 1 :]]
        known, newcomer = (
            Prospects(variant, seat, marks, True, net),
            Prospects(variant, seat, guessed, False, net),
        )
        chances = {
            name: [
                prospects.during(score, played[:index], verdict.chance, 1 - move / len(review.verdicts))
                for index, (score, review) in enumerate(zip(scores, reviews, strict=True))
                for move, verdict in enumerate(review.verdicts, start=1)
                if verdict.seat == seat
            ]
            for name, prospects in {
                "with a handicap": known,
                **({} if net else {"with none": newcomer}),
            }.items()
        }
        yield chances, (final[seat] == min(final)) / final.count(min(final)), [hole.luck for hole in played]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS, default="six")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--holes", type=int, default=9)
    parser.add_argument("--matches", type=int, default=600)
    parser.add_argument("--net", action="store_true")
    asked = parser.parse_args()
    variant, rng, tenths, leading, luck = VARIANTS[asked.variant], Random(1), defaultdict(list), [], []
    for number in range(asked.matches):
        levels = rng.choices(list(Level), k=asked.seats)
        seats = reviewed(variant, levels, asked.holes, asked.net, f"chances/{number}")
        for seat, (chances, won, by_hole) in enumerate(seats):
            for name, graph in chances.items():
                for chance in graph:
                    tenths[name, min(9, int(10 * chance))].append(won - chance)
            leading += by_hole[seat :: asked.seats]
            luck += by_hole if levels[seat] is not Level.PRO else []
    errors = {key: fmean(each) for key, each in sorted(tenths.items())}
    for name in dict.fromkeys(name for name, _ in errors):
        print(
            f"{name}, real less said by tenth:",
            *(f"{100 * errors[key]:+.1f}" for key in errors if key[0] == name),
        )
    print("the first turn is worth {:.2f} ± {:.2f}".format(*estimate(leading)))
    print("Casual's and Club's luck in a hole is {:+.2f} ± {:.2f}".format(*estimate(luck)))
    sys.exit(max(map(abs, errors.values())) > TOLERANCE)


if __name__ == "__main__":
    main()
