"""How many hints and costly mistakes have no reason? Exits with 1 if over 2% of either.

python -m tests.benchmarks.reasons [--variant nine] [--seats 4] [--matches 30] [--replay 20]
"""

import argparse
import sys
from collections import Counter
from functools import partial
from random import Random
from statistics import fmean, median
from time import perf_counter

from games.bots import facts
from games.bots.duel import play_match
from games.bots.hints import hint
from games.bots.levels import Level, choose
from games.bots.pro.values import best_move, move_values
from games.bots.puzzles import CLEAR
from games.bots.reasons import why
from games.bots.review import match_scores
from games.engine.hole import play
from games.engine.record import positions
from games.engine.variants import VARIANTS
from games.engine.view import view
from tests.positions import seeded_shuffle, with_hidden_cards_shuffled

MOST = 0.02
REPLAYS = 150
FROM_TRIALS = facts.OutFirst | facts.CancelsMoreOften | facts.EndsLower | facts.OthersEndHigher


def kind(fact):
    if isinstance(fact, facts.MatterOfJudgement):
        return "none"
    if isinstance(fact, facts.TooClose | facts.NothingWorse):
        return "close"
    return "trials" if isinstance(fact, FROM_TRIALS) else "a fact"


def played_by_pro(hole, move, fact):
    """The figure that a fact from trial deals gives for a move, when Pro plays on at every seat."""
    rng, seat, figures = Random(1), hole.seat, []
    for _ in range(REPLAYS):
        end = play(with_hidden_cards_shuffled(hole, rng), move, shuffle := seeded_shuffle(rng))
        while not end.over:
            end = play(end, choose(Level.PRO, view(end, end.seat, holes_left=8)), shuffle)
        if isinstance(fact, facts.OutFirst):
            figures.append(end.out == seat)
        else:
            figures.append(len({card.rank for card in end.grids[seat][fact.column :: fact.columns]}) == 1)
    return fmean(figures)


def compare_with_pro(told):
    gaps, agree = [], 0
    for hole, best, played, fact in told:
        own, rival = (played_by_pro(hole, move, fact) for move in (best, played))
        gaps += [abs(own - fact.share), abs(rival - fact.rival_share)]
        agree += (own > rival) == (fact.share > fact.rival_share)
    print(
        f"Pro playing on: {agree} of {len(told)} point the same way, and shares differ by {fmean(gaps):.1%}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS, default="six")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--matches", type=int, default=30)
    parser.add_argument("--replay", type=int, default=0, help="so many reasons from trial deals, with Pro")
    asked = parser.parse_args()
    players = [partial(choose, (Level.CASUAL, Level.CLUB)[seat % 2]) for seat in range(asked.seats)]
    hints, mistakes, seconds, shares = Counter(), Counter(), {}, []
    for number in range(asked.matches):
        record = play_match(VARIANTS[asked.variant], players, f"reasons/{number}")
        for hole, score in zip(record.holes, match_scores(record), strict=True):
            for position, played in zip(positions(hole), hole.moves, strict=False):
                seen, began = view(position, position.seat), perf_counter()
                hints[given := kind(hint(seen, score).fact)] += 1
                seconds.setdefault(given, []).append(perf_counter() - began)
                values = move_values(seen)
                if values[best := best_move(values)] - values[played] > CLEAR:
                    mistakes[kind(fact := why(seen, best, played))] += 1
                    if isinstance(fact, facts.OutFirst | facts.CancelsMoreOften):
                        shares.append((position, best, played, fact))
    for name, told in (("hints", hints), ("mistakes", mistakes)):
        print(
            f"{told.total()} {name}:",
            *(f"{each} {count / told.total():.1%};" for each, count in sorted(told.items())),
        )
    print("a hint's median ms:", *(f"{each} {1000 * median(times):.1f};" for each, times in seconds.items()))
    if asked.replay:
        compare_with_pro(shares[: asked.replay])
    sys.exit(any(told["none"] > MOST * told.total() for told in (hints, mistakes)))


if __name__ == "__main__":
    main()
