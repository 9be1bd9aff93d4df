"""Club: counts the cards, builds columns, minds what it throws and goes out only with a lead."""

from statistics import fmean

from games.bots.reckoning import GOOD_DRAW, Reckoning, ranks
from games.engine.hole import Phase
from games.engine.moves import DRAW, SWAPS, TAKE, Move, Verb
from games.engine.view import View

GIFT_SHARE = 0.25  # how much of the next player's gain counts against a discard
LAST_TURN = 2.0  # strokes that the others hope to save in the last round
GOING_OUT_BEHIND = 20.0  # the penalty, in strokes


def choose(view: View) -> Move:
    if view.phase is Phase.SETUP:
        return view.legal[0]
    club = _Club(view)
    if view.held is None:
        top = view.discards[-1].rank
        taken = max(club.worth(swap, top) for swap in SWAPS[: view.variant.slots])
        return TAKE if taken > GOOD_DRAW else DRAW
    held = view.held.rank
    return max(view.legal, key=lambda move: club.worth(move, held))


class _Club:
    def __init__(self, view: View) -> None:
        self.view = view
        self.reckoning = Reckoning(view.unseen())
        grids = [ranks(grid) for grid in view.grids]
        self.next_grid = grids[(view.seat + 1) % len(grids)]
        self.grid = grids.pop(view.seat)
        self.lead = fmean(map(self.reckoning.grid, grids)) - self.reckoning.grid(self.grid)

    def worth(self, move: Move, held: str) -> float:
        """The strokes that `move` saves, less what it gives away and what it risks."""
        view, saving = self.view, 0.0
        thrown: str | None = held
        if move.verb is Verb.SWAP and move.slot is not None:
            saving, thrown = self.reckoning.saving(self.grid, move.slot, held), self.grid[move.slot]
        worth = saving
        if thrown and not view.ends_hole(move):
            worth -= GIFT_SHARE * max(0.0, self.reckoning.best_saving(self.next_grid, thrown) - GOOD_DRAW)
        if view.goes_out(move) and self.lead + saving < LAST_TURN * view.variant.last_round:
            worth -= GOING_OUT_BEHIND
        return worth
