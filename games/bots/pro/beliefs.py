"""The chance of each rank in each slot, at a table that is played face down."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.bots.patterns import RULES_REMEMBERED
from games.bots.pro.arrays import DOWN, Flags, Floats, Ints
from games.bots.pro.lines import line_tables
from games.bots.reading import ceilings
from games.engine.variants import Variant
from games.engine.view import View

SURPRISE = 0.03  # how likely a card far above its ceiling is, beside one below it
SOFTNESS = 0.8  # points at the stakes of Six Card Golf, over which a ceiling takes effect
_RANKS = np.eye(DOWN + 1, DOWN, dtype=np.float32)


class Beliefs(NamedTuple):
    """Seats are counted from the one to move, whose own grid is here as the others must read it."""

    chances: Floats  # (position, seat, slot, rank)
    secret: Flags  # (position, seat, slot), like the next
    ceilings: Floats
    turns: Ints  # (position, seat)
    odds: Floats  # (position, rank), for the stock and for any card that nobody has looked at


def beliefs_of(views: Sequence[View], grids: Ints, unseen: Floats) -> Beliefs:
    """`grids` and `unseen` are what those views hold, as numbers."""
    variant, (_, seats, slots) = views[0].variant, grids.shape
    lines = line_tables(variant)
    from_mover = (
        np.arange(len(views))[:, None],
        (np.array([[view.seat] for view in views]) + range(seats)) % seats,
    )
    secret = np.array(
        [[[slot in grid.secret for slot in range(slots)] for grid in view.grids] for view in views]
    )
    secret, most = secret[from_mover], np.array(list(map(ceilings, views)), np.float32)[from_mover]
    turns = np.array([_turns(view) for view in views])[from_mover]

    headroom = (most[..., None] - lines.points) / np.float32(2 * SOFTNESS * lines.stakes)
    kept = SURPRISE + (1 - SURPRISE) * (1 + np.tanh(headroom)) / 2
    first = _fill(grids, secret, unseen, kept)
    # A high card is kept too if it is half of a pair.
    paired = np.minimum(_partners(variant) @ first, 1)
    likely = _fill(grids, secret, unseen, kept + (1 - kept) * paired)
    # The others hold more than their share of the low cards, which leaves fewer to draw.
    left = np.maximum(unseen - (likely * secret[..., None])[:, 1:].sum((1, 2)), 0.1 * unseen)
    odds = left / left.sum(-1, keepdims=True)
    nobody_knows = (grids == DOWN) & ~secret
    return Beliefs(np.where(nobody_knows[..., None], odds[:, None, None], likely), secret, most, turns, odds)


def _turns(view: View) -> list[int]:
    movers = [turn.seat for turn in view.history]
    return [movers.count(seat) for seat in range(len(view.grids))]


def _fill(grids: Ints, secret: Flags, unseen: Floats, weights: Floats) -> Floats:
    """A card that all know is certain, and each other is an unseen one, weighted."""
    weighted = unseen[:, None, None] * weights
    hidden = (secret | (grids == DOWN))[..., None]
    return np.where(hidden, weighted / weighted.sum(-1, keepdims=True), _RANKS[grids])


@lru_cache(maxsize=RULES_REMEMBERED)
def _partners(variant: Variant) -> Floats:
    """Which slots can make a pair with which."""
    first, second = line_tables(variant).slots.T
    partners = np.zeros((variant.slots, variant.slots), np.float32)
    partners[first, second] = partners[second, first] = 1
    return partners
