"""What follows from a move: the rest of the hole, played many times over with the unseen cards reshuffled.

The net is too slow for so many, so later turns are played plainly: each card goes where it saves most, and
nobody goes out behind. It is only for games in which cards are turned up.
"""

from typing import NamedTuple

import numpy as np

from games.bots.pro.arrays import DOWN, TURNING, Flags, Floats, Ints, deck_as_numbers
from games.bots.pro.lines import line_tables
from games.bots.pro.options import TAKEN, legal_only, option_of, positions_of, turn_options
from games.bots.pro.standing import expected_scores
from games.bots.pro.values import forecast, start_of_turn
from games.engine.cards import ALL_RANKS
from games.engine.moves import TAKE, Move, Source
from games.engine.view import View

TRIALS = 2000
MOST_TURNS = 15  # for each seat, after which the cards are scored as they lie
WORTH_A_SWAP = 0.5  # points at the stakes of Six Card Golf


class Outcomes(NamedTuple):
    """Shares and averages of the trials."""

    out_first: float
    cancels: tuple[float, ...]  # each of the mover's lines, in the order of `lines_of`
    score: float
    others_score: float


def play_out(view: View, move: Move) -> Outcomes:
    """The same view and move always give the same outcomes."""
    trials, seats = _Trials(view), len(view.grids)
    trials.first_turn(move)
    for turn in range(1, MOST_TURNS * seats):
        if trials.playing.any():
            trials.turn(turn % seats)
    return trials.outcomes()


class _Trials:
    """Arrays begin with the trial, and seats are counted from the mover."""

    def __init__(self, view: View) -> None:
        self.view, self.variant, self.lines = view, view.variant, line_tables(view.variant)
        self.start = start = positions_of([start_of_turn(view)])
        self.unseen, grids, rng = start.unseen[0].copy(), start.grids[0], np.random.default_rng(1)
        if view.held and view.source is Source.STOCK:
            self.unseen[ALL_RANKS.index(view.held.rank)] -= 1
        pack = np.repeat(np.arange(DOWN), self.unseen.astype(np.intp))
        # Once the stock runs out, any card may come.
        later = rng.choice(deck_as_numbers(self.variant, len(grids)), (TRIALS, MOST_TURNS * len(grids)))
        shuffled, hidden = rng.permuted(np.tile(pack, (TRIALS, 1)), axis=1), (grids == DOWN).sum()
        self.stock = np.hstack([shuffled[:, hidden:], later])
        self.showing, self.cards = np.tile(grids, (2, TRIALS, 1, 1))
        self.cards[:, grids == DOWN] = shuffled[:, :hidden]
        self.scores = expected_scores(self.variant, self.showing.transpose(2, 0, 1), self.unseen)
        self.top, self.drawn = np.full(TRIALS, start.top[0]), np.zeros(TRIALS, np.intp)
        self.out = np.full(TRIALS, start.out[0] or -1)
        self.playing: Flags = np.ones(TRIALS, np.bool_)

    def first_turn(self, move: Move) -> None:
        """Pro places a card that the move picks up."""
        view, at = self.view, np.arange(TRIALS)
        if view.held:
            held = np.full(TRIALS, ALL_RANKS.index(view.held.rank))
            option = np.full(TRIALS, option_of(self.variant, move))
        else:
            held = self.top if move == TAKE else self.stock[:, 0]
            best = legal_only(self.variant, forecast(view).margins).argmax(-1)
            option = best[np.full(TRIALS, TAKEN) if move == TAKE else held]
            self.drawn += move != TAKE
        options = turn_options(self.start)
        slot, swaps = options.slot[0, option], option % options.slot.shape[1] < self.variant.slots
        self._place(at, 0, held, slot, swaps, swaps | (options.placed[0, 0, option] == TURNING))

    def turn(self, seat: int) -> None:
        """In each trial that is not over."""
        at = np.flatnonzero(self.playing)
        each, grids = np.arange(len(at)), self.showing[at, seat]
        down = grids == DOWN
        savings = self._savings(at, seat, grids, down)
        most = savings.max(0)
        takes = most[each, self.top[at]] > most.clip(0) @ (self.unseen / self.unseen.sum())
        held = np.where(takes, self.top[at], self.stock[at, self.drawn[at]])
        slot = savings[:, each, held].argmax(0)
        swaps = takes | (most[each, held] > WORTH_A_SWAP * self.lines.stakes)
        flip, flips = down.argmax(1), self._discard_turns_up(down)
        self.drawn[at] += ~takes
        self._place(at, seat, held, np.where(swaps, slot, flip), swaps, swaps | flips)

    def outcomes(self) -> Outcomes:
        scores = expected_scores(self.variant, self.cards.transpose(2, 0, 1), self.unseen)
        by_line = self.cards[:, 0, self.lines.slots]
        return Outcomes(
            out_first=float((self.out == 0).mean()),
            cancels=tuple((by_line == by_line[..., :1]).all(-1).mean(0).tolist()),
            score=float(scores[:, 0].mean()),
            others_score=float(scores[:, 1:].mean()),
        )

    def _savings(self, at: Ints, seat: int, grids: Ints, down: Flags) -> Floats:
        """As (slot, trial, rank), with going out ruled out unless it would be ahead."""
        savings: Floats = self.lines.slot_savings(grids.T) * self.lines.unit
        scores = self.scores[at]
        lead = (scores.sum(1) - scores[:, seat]) / (scores.shape[1] - 1) - scores[:, seat]
        goes_out = (down & (down.sum(1) == 1)[:, None] & (self.out[at] < 0)[:, None]).T[..., None]
        savings[goes_out & (savings + lead[:, None] < 0)] = -np.inf
        return savings

    def _discard_turns_up(self, down: Flags) -> Flags:
        if not self.variant.chooses_flip:
            return np.full(len(down), self.variant.must_flip)
        more_than_one: Flags = down.sum(1) > 1
        return more_than_one

    def _place(self, at: Ints, seat: int, held: Ints, slot: Ints, swaps: Flags, shows: Flags) -> None:
        there = self.cards[at, seat, slot]
        self.top[at], self.cards[at, seat, slot] = np.where(swaps, [there, held], [held, there])
        shown = at[shows], seat, slot[shows]
        self.showing[shown] = self.cards[shown]
        grids = self.showing[at, seat]
        self.scores[at, seat] = expected_scores(self.variant, grids.T, self.unseen)
        goes_out = (self.out[at] < 0) & (grids != DOWN).all(1)
        self.out[at[goes_out]] = seat
        next_is_out = self.out[at] == (seat + 1) % self.scores.shape[1]
        self.playing[at] = ~self.variant.ends_hole(goes_out=goes_out, next_seat_is_out=next_is_out)
