"""Casual: looks only at its own grid, counts nothing, and misjudges each choice a little."""

from random import Random

from games.bots.reckoning import UNCOUNTED, ranks
from games.engine.hole import Phase
from games.engine.moves import DRAW, TAKE, Move, Verb
from games.engine.view import View

# Both in strokes. The slack is bounded, so Casual is often wrong but never by much.
SLACK = 2.0
WORTH_TAKING = 0.5


def choose(view: View) -> Move:
    grid = ranks(view.grid)
    # Seeded by the table, so that the same deal played the same way meets the same replies.
    whim = Random(repr((grid, ranks(view.discards[-3:]), view.turns)))
    if view.phase is Phase.SETUP:
        return whim.choice(view.legal)
    if view.held is None:
        saving = UNCOUNTED.best_saving(grid, view.discards[-1].rank)
        return TAKE if saving > WORTH_TAKING + whim.uniform(0, SLACK) else DRAW
    savings = dict.fromkeys(view.legal, 0.0)
    for move in view.legal:
        if move.verb is Verb.SWAP and move.slot is not None:
            savings[move] = UNCOUNTED.saving(grid, move.slot, view.held.rank)
    sensible = [move for move in view.legal if savings[move] > 0 or move.verb is Verb.DISCARD]
    return max(sensible or view.legal, key=lambda move: savings[move] + whim.uniform(-SLACK, SLACK))
