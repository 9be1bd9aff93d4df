"""Casual: looks only at its own grid, counts nothing, and misjudges each choice a little."""

from random import Random

from games.bots.expectation import Expectation, ranks
from games.bots.patterns import stakes
from games.engine.moves import DRAW, KNOCK, TAKE, Move, Phase, Verb
from games.engine.view import View

IGNORES_PILE = 0.2  # the share of turns on which it draws without a look at the pile
# These are points at the stakes of Six Card Golf.
LARGEST_ERROR = 3.0  # the most by which it misjudges a move
FACE_DOWN_BIAS = 1.5  # how much worse than it is a face-down card seems
CONTENT_WITH = 8.0  # the score at which it knocks, give or take its error
TIRING = 0.75  # what that rises by with each turn


def choose(view: View) -> Move:
    variant, grid = view.variant, ranks(view.grid)
    # Seeded by the table, so that the same deal played the same way meets the same replies.
    rng = Random(repr((grid, ranks(view.discards[-3:]), view.turns)))
    if view.phase is Phase.SETUP:
        return rng.choice(view.legal)
    error = LARGEST_ERROR * stakes(variant)
    without_counting = Expectation(variant, dict.fromkeys(variant.ranks, 1), FACE_DOWN_BIAS * stakes(variant))
    if view.held is None:
        content_with = (CONTENT_WITH + TIRING * view.turns) * stakes(variant)
        if KNOCK in view.legal and without_counting.grid(grid) + rng.uniform(-error, error) < content_with:
            return KNOCK
        saving = without_counting.best_saving(grid, view.discards[-1].rank)
        return TAKE if rng.random() > IGNORES_PILE and saving > rng.uniform(0, error) else DRAW
    savings = dict.fromkeys(view.legal, 0.0)
    for move in view.legal:
        if move.verb is Verb.SWAP and move.slot is not None:
            savings[move] = without_counting.saving(grid, move.slot, view.held.rank)
    sensible = [move for move in view.legal if savings[move] > 0 or move.verb is Verb.DISCARD]
    return max(sensible or view.legal, key=lambda move: savings[move] + rng.uniform(-error, error))
