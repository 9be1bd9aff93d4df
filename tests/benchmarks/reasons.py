"""How many hints and costly mistakes have no reason? Exits with 1 if over 2% of either.

python -m tests.benchmarks.reasons [--variant nine] [--seats 4] [--matches 30]
"""

import argparse
import sys
from collections import Counter
from functools import partial
from statistics import median
from time import perf_counter

from games.bots import facts
from games.bots.duel import play_match
from games.bots.hints import hint
from games.bots.levels import Level, choose
from games.bots.pro.values import best_move, move_values
from games.bots.puzzles import CLEAR
from games.bots.reasons import why
from games.bots.review import match_scores
from games.engine.record import positions
from games.engine.variants import VARIANTS
from games.engine.view import view

MOST = 0.02
FROM_TRIALS = facts.OutFirst | facts.CancelsMoreOften | facts.EndsLower | facts.OthersEndHigher


def kind(fact):
    if isinstance(fact, facts.MatterOfJudgement):
        return "none"
    if isinstance(fact, facts.TooClose | facts.NothingWorse):
        return "close"
    return "trials" if isinstance(fact, FROM_TRIALS) else "a fact"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS, default="six")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--matches", type=int, default=30)
    asked = parser.parse_args()
    players = [partial(choose, (Level.CASUAL, Level.CLUB)[seat % 2]) for seat in range(asked.seats)]
    hints, mistakes, seconds = Counter(), Counter(), {}
    for number in range(asked.matches):
        record = play_match(VARIANTS[asked.variant], players, f"reasons/{number}")
        for hole, score in zip(record.holes, match_scores(record), strict=True):
            for position, played in zip(positions(hole), hole.moves, strict=False):
                seen, began = view(position, position.seat), perf_counter()
                hints[given := kind(hint(seen, score).fact)] += 1
                seconds.setdefault(given, []).append(perf_counter() - began)
                values = move_values(seen)
                if values[best := best_move(values)] - values[played] > CLEAR:
                    mistakes[kind(why(seen, best, played))] += 1
    for name, told in (("hints", hints), ("mistakes", mistakes)):
        print(
            f"{told.total()} {name}:",
            *(f"{each} {count / told.total():.1%};" for each, count in sorted(told.items())),
        )
    print("a hint's median ms:", *(f"{each} {1000 * median(times):.1f};" for each, times in seconds.items()))
    sys.exit(any(told["none"] > MOST * told.total() for told in (hints, mistakes)))


if __name__ == "__main__":
    main()
