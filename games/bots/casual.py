"""Casual: looks only at its own grid, counts nothing, and misjudges each choice a little."""

from random import Random

from games.bots.expectation import Expectation, ranks
from games.engine.cards import RANKS
from games.engine.hole import Phase
from games.engine.moves import DRAW, TAKE, Move, Verb
from games.engine.view import View

LARGEST_ERROR = 3.0  # the most points by which it misjudges a move
IGNORES_PILE = 0.2  # the share of turns on which it draws without a look at the pile
# Every rank seems as likely as another, and a face-down card seems worse than it is.
WITHOUT_COUNTING = Expectation(dict.fromkeys(RANKS, 1), face_down_bias=1.5)


def choose(view: View) -> Move:
    grid = ranks(view.grid)
    # Seeded by the table, so that the same deal played the same way meets the same replies.
    rng = Random(repr((grid, ranks(view.discards[-3:]), view.turns)))
    if view.phase is Phase.SETUP:
        return rng.choice(view.legal)
    if view.held is None:
        saving = WITHOUT_COUNTING.best_saving(grid, view.discards[-1].rank)
        return TAKE if rng.random() > IGNORES_PILE and saving > rng.uniform(0, LARGEST_ERROR) else DRAW
    savings = dict.fromkeys(view.legal, 0.0)
    for move in view.legal:
        if move.verb is Verb.SWAP and move.slot is not None:
            savings[move] = WITHOUT_COUNTING.saving(grid, move.slot, view.held.rank)
    sensible = [move for move in view.legal if savings[move] > 0 or move.verb is Verb.DISCARD]
    return max(
        sensible or view.legal, key=lambda move: savings[move] + rng.uniform(-LARGEST_ERROR, LARGEST_ERROR)
    )
