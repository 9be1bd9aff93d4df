"""Casual: looks only at its own grid, counts nothing, and misjudges each choice a little."""

from random import Random

from games.bots.reckoning import Reckoning, ranks
from games.engine.cards import RANKS
from games.engine.hole import Phase
from games.engine.moves import DRAW, TAKE, Move, Verb
from games.engine.view import View

SLACK = 3.0  # the most strokes by which it misjudges a move
CHATTING = 0.2  # the share of turns on which it draws without a look at the pile
# Every rank seems as likely as another, and a face-down card seems worse than it is.
HUNCH = Reckoning(dict.fromkeys(RANKS, 1), dread=1.5)


def choose(view: View) -> Move:
    grid = ranks(view.grid)
    # Seeded by the table, so that the same deal played the same way meets the same replies.
    whim = Random(repr((grid, ranks(view.discards[-3:]), view.turns)))
    if view.phase is Phase.SETUP:
        return whim.choice(view.legal)
    if view.held is None:
        saving = HUNCH.best_saving(grid, view.discards[-1].rank)
        return TAKE if whim.random() > CHATTING and saving > whim.uniform(0, SLACK) else DRAW
    savings = dict.fromkeys(view.legal, 0.0)
    for move in view.legal:
        if move.verb is Verb.SWAP and move.slot is not None:
            savings[move] = HUNCH.saving(grid, move.slot, view.held.rank)
    sensible = [move for move in view.legal if savings[move] > 0 or move.verb is Verb.DISCARD]
    return max(sensible or view.legal, key=lambda move: savings[move] + whim.uniform(-SLACK, SLACK))
