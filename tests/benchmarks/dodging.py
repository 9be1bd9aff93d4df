"""Can hints, leaving or stalling lower a handicap? Exits with 1 if any does, by more than the error.

Each dodger knows when it is about to err, or just has, which is more than a person knows. It plays Pro.

python -m tests.benchmarks.dodging [--variant nine] [--level casual] [--holes 1500]
"""

import argparse
import sys
from random import Random

from games.bots.handicapping import Loss, handicap_from, table_rating
from games.bots.levels import Level, choose
from games.bots.marks import MARKS
from games.bots.own_play import MOSTLY, own_play
from games.bots.playing import STAND_IN
from games.bots.weighing import weigh
from games.engine.hole import deal, play
from games.engine.variants import VARIANTS
from games.engine.view import view
from tests.positions import seeded_shuffle

HINT, LEAVE, TIME_OUT, DRAG = "hint", "leave", "time out", "drag"
COSTLY = 1.0  # points
# What each does instead of its move, given what that would lose, what it has lost and the turns it has had.
DODGERS = {
    "plays fairly": lambda would, has, turns: None,
    "hints after a mistake": lambda would, has, turns: has > COSTLY and HINT,
    "hints at hard moves": lambda would, has, turns: would > COSTLY and HINT,
    "leaves after a mistake": lambda would, has, turns: has > COSTLY and LEAVE,
    "leaves at a hard move": lambda would, has, turns: would > COSTLY and LEAVE,
    "leaves long holes": lambda would, has, turns: turns >= 6 and LEAVE,
    "times out after a mistake": lambda would, has, turns: has > COSTLY and TIME_OUT,
    "times out at hard moves": lambda would, has, turns: would > COSTLY and TIME_OUT,
    "drags holes out": lambda would, has, turns: turns < 12 and DRAG,
}


def player(name, rng):
    """A careless player is not one by which the tables were rated."""
    if name != "careless":
        return lambda seen: choose(Level(name), seen)
    return lambda seen: max((values := weigh(seen).values), key=lambda move: values[move] + rng.gauss(0, 1))


def play_hole(variant, number, own_choice, dodger):
    """The player's points and share of the hole, and whether it is a fair one."""
    shuffle, lost, aided, hinted = seeded_shuffle(Random(number)), 0, [], False
    hole = deal(variant, 2, number, shuffle(variant.deck))
    while not hole.over:
        seen = view(hole, hole.seat, holes_left=8)
        if hole.seat:
            hole = play(hole, choose(Level.PRO, seen), shuffle)
            continue
        weighed, move = weigh(seen), own_choice(seen)
        dodge = dodger(weighed.lost(move), lost, seen.turns)
        if hole.held and aided[-1:] == [len(hole.moves) - 1] and not hinted:
            dodge = TIME_OUT  # a stand-in finishes the turn
        if dodge == LEAVE:
            break
        if dodge == DRAG and seen.goes_out(move):
            move = max((each for each in seen.legal if not seen.goes_out(each)), key=weighed.values.get)
        if dodge in (HINT, TIME_OUT):
            move, hinted = (weighed.best, True) if dodge == HINT else (choose(STAND_IN, seen), False)
            aided.append(len(hole.moves))
        else:
            lost += weighed.lost(move)
        hole = play(hole, move, shuffle)
    share, dodged = own_play(hole, 0, *((aided, ()) if hinted else ((), aided)))
    return lost + dodged, share, hole.over and not hinted and share > MOSTLY


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS, default="six")
    parser.add_argument("--level", choices=["casual", "club", "careless"], default="club")
    parser.add_argument("--holes", type=int, default=1000)
    asked = parser.parse_args()
    variant, handicaps = VARIANTS[asked.variant], []
    rating = table_rating(variant.key, (MARKS[variant.key][Level.PRO],))
    for name, dodger in DODGERS.items():
        fair, doubtful, own_choice = [], [], player(asked.level, Random(1))
        for number in range(1, asked.holes + 1):
            points, share, is_fair = play_hole(variant, number, own_choice, dodger)
            (fair if is_fair else doubtful).append(Loss(points, rating, share))
        handicaps.append(earned := handicap_from(variant.key, fair, doubtful))
        print(f"{name}: {earned.points} ({earned.low:.1f} to {earned.high:.1f})", flush=True)
    sys.exit(any(each.points < handicaps[0].low for each in handicaps))


if __name__ == "__main__":
    main()
