"""Casual: looks only at its own grid, counts nothing, and misjudges each choice a little."""

from random import Random

from games.bots.reckoning import UNCOUNTED, ranks
from games.engine.hole import Phase
from games.engine.moves import DRAW, TAKE, Move, Verb
from games.engine.view import View

# Both in strokes. The slack is bounded, so Casual is often wrong but never by much.
SLACK = 1.0
WORTH_TAKING = 3.0


def choose(view: View) -> Move:
    grid = ranks(view.grid)
    # Seeded by the table, so that the same deal played the same way meets the same replies.
    whim = Random(repr((grid, ranks(view.discards[-3:]), view.turns)))
    if view.phase is Phase.SETUP:
        return whim.choice(view.legal)

    def misjudged(saving: float) -> float:
        return saving + whim.uniform(-SLACK, SLACK)

    if view.held is None:
        saving = UNCOUNTED.best_saving(grid, view.discards[-1].rank)
        return TAKE if misjudged(saving) > WORTH_TAKING else DRAW
    held = view.held.rank

    def saved_by(move: Move) -> float:
        return (
            UNCOUNTED.saving(grid, move.slot, held)
            if move.verb is Verb.SWAP and move.slot is not None
            else 0.0
        )

    return max(view.legal, key=lambda move: misjudged(saved_by(move)))
