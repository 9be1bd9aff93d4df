"""Club: counts the cards, builds lines, minds what it throws and goes out only with a lead."""

from statistics import fmean

from games.bots.expectation import Expectation, Ranks, good_draw, ranks
from games.bots.patterns import stakes
from games.engine.moves import DRAW, KNOCK, SWAPS, TAKE, Move, Phase, Verb
from games.engine.view import View

GIFT_SHARE = 0.25  # how much of the next player's gain counts against a discard
# These are points at the stakes of Six Card Golf.
LAST_TURN_SAVING = 2.0  # what the others hope to save in the last round
GOING_OUT_BEHIND = 20.0  # how much that counts against a move
TURNING_UP = 1.5  # what seeing a card is worth, where a discard need not turn one up
WAITING = 0.05  # what that gains with each turn, so that a hole does not drag
# Where the cards stay face down:
SAVED_A_TURN = 2.6  # what it supposes that each turn has taken off another seat's hidden cards
LOWEST_GUESS = 7.0  # for another seat's grid
KNOCKING_LEAD = 4.0  # that it wants before it knocks
LONG_HOLE = 8  # turns, after which it knocks without one


def choose(view: View) -> Move:
    if view.phase is Phase.SETUP:
        return view.legal[0]
    club = _Club(view)
    if view.held is None:
        top = view.discards[-1].rank
        taken = max(club.worth(swap, top) for swap in SWAPS[: view.variant.slots])
        if view.variant.played_face_down:
            if club.knocks():
                return KNOCK
            return TAKE if taken > club.expectation.average_draw(club.grid) else DRAW
        return TAKE if taken > club.good_draw + club.turning_up / 2 else DRAW
    held = view.held.rank
    return max(view.legal, key=lambda move: club.worth(move, held))


class _Club:
    def __init__(self, view: View) -> None:
        variant = view.variant
        self.view, self.stakes, self.good_draw = view, stakes(variant), good_draw(variant)
        self.expectation = Expectation(variant, view.unseen())
        grids = [ranks(grid) for grid in view.grids]
        self.next_grid = grids[(view.seat + 1) % len(grids)]
        self.grid = grids.pop(view.seat)
        # A going-out penalty is paid if anyone at all scores less.
        rival = fmean if variant.out_penalty == "none" else min
        self.lead = rival(map(self._guess, grids)) - self.expectation.grid(self.grid)
        optional = not (variant.must_flip or variant.played_face_down) and view.out is None
        self.turning_up = optional * self.stakes * (TURNING_UP + WAITING * view.turns)

    def worth(self, move: Move, held: str) -> float:
        """The points that `move` saves, less what it gives away and what it risks."""
        view, saving = self.view, 0.0
        thrown: str | None = held
        if move.verb is Verb.SWAP and move.slot is not None:
            saving, thrown = self.expectation.saving(self.grid, move.slot, held), self.grid[move.slot]
        worth = saving + (self.turning_up and self.turning_up * view.turns_up(move))
        if thrown and not view.ends_hole(move):
            gift = self.expectation.best_saving(self.next_grid, thrown)
            worth -= GIFT_SHARE * max(0.0, gift - self.good_draw)
        if view.goes_out(move) and self.lead + saving < self._lead_needed():
            worth -= GOING_OUT_BEHIND * self.stakes
        return round(worth, 9)  # so that rounding errors never choose between moves that are alike

    def knocks(self) -> bool:
        ready = self.lead >= KNOCKING_LEAD * self.stakes or self.view.turns >= LONG_HOLE
        return KNOCK in self.view.legal and ready

    def _guess(self, grid: Ranks) -> float:
        """What another seat's grid scores. It counts the turns, and does not read what was done in them."""
        score = self.expectation.grid(grid)
        if not self.view.variant.played_face_down:
            return score
        hidden = grid.count(None) / len(grid)
        saved = hidden * SAVED_A_TURN * self.stakes * (self.view.turns + 1)
        return max(score - saved, min(score, LOWEST_GUESS * self.stakes))

    def _lead_needed(self) -> float:
        return LAST_TURN_SAVING * self.stakes * self.view.variant.last_round
