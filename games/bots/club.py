"""Club: counts the cards, builds columns, minds what it throws and goes out only with a lead."""

from statistics import fmean

from games.bots.expectation import GOOD_DRAW, Expectation, ranks
from games.engine.hole import Phase
from games.engine.moves import DRAW, SWAPS, TAKE, Move, Verb
from games.engine.view import View

GIFT_SHARE = 0.25  # how much of the next player's gain counts against a discard
LAST_TURN_SAVING = 2.0  # points that the others hope to save in the last round
GOING_OUT_BEHIND = 20.0  # the penalty, in points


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
        self.expectation = Expectation(view.unseen())
        grids = [ranks(grid) for grid in view.grids]
        self.next_grid = grids[(view.seat + 1) % len(grids)]
        self.grid = grids.pop(view.seat)
        self.lead = fmean(map(self.expectation.grid, grids)) - self.expectation.grid(self.grid)

    def worth(self, move: Move, held: str) -> float:
        """The points that `move` saves, less what it gives away and what it risks."""
        view, saving = self.view, 0.0
        thrown: str | None = held
        if move.verb is Verb.SWAP and move.slot is not None:
            saving, thrown = self.expectation.saving(self.grid, move.slot, held), self.grid[move.slot]
        worth = saving
        if thrown and not view.ends_hole(move):
            worth -= GIFT_SHARE * max(0.0, self.expectation.best_saving(self.next_grid, thrown) - GOOD_DRAW)
        if view.goes_out(move) and self.lead + saving < LAST_TURN_SAVING * view.variant.last_round:
            worth -= GOING_OUT_BEHIND
        return worth
