"""Deals and plays many holes at a time, as arrays. A hidden card is dealt only when it is revealed."""

import numpy as np
from numpy.random import Generator

from games.bots.pro.arrays import DOWN, Flags, Floats, Ints, deck_as_numbers
from games.bots.pro.options import Options, Positions
from games.engine.variants import Variant

_ONE_HOT = np.eye(DOWN + 1, DOWN, dtype=np.float32)  # a face-down card counts as no rank


def deal(variant: Variant, seats: int, holes: int, rng: Generator) -> Positions:
    decks = rng.permuted(np.tile(deck_as_numbers(variant, seats), (holes, 1)), axis=1)
    grids = decks[:, : seats * variant.slots].reshape(holes, seats, variant.slots)
    grids[..., variant.dealt_face_up :] = DOWN
    top = decks[:, -1]
    return Positions(variant, grids, top, _not_showing(variant, grids, top), np.zeros(holes, np.intp))


def random_unseen(unseen: Floats, rng: Generator) -> Ints:
    """The rank of a random unseen card, for each position."""
    below = unseen.cumsum(-1)
    ranks: Ints = (below <= rng.random((len(unseen), 1)) * below[:, -1:]).sum(-1)
    return ranks


def play(reveals: Options, rank: Ints) -> Positions:
    """Finish a move in each position, given the `rank` of any card that it reveals."""
    variant, grids, _, _, out, _ = reveals.before
    each = np.arange(len(grids))
    grids = grids.copy()
    grids[each, 0, reveals.slot[:, 0]] = reveals.placed[each, rank, 0]
    top, unseen = reveals.top[each, rank, 0], reveals.unseen[each, rank]
    stock_is_empty = unseen.sum(-1) == (grids == DOWN).sum((1, 2))
    if stock_is_empty.any():
        unseen[stock_is_empty] = _not_showing(variant, grids[stock_is_empty], top[stock_is_empty])
    return Positions(variant, grids, top, unseen, out)


def pass_turn(positions: Positions, steps: int = 1) -> Positions:
    """Count the seats from the one that sits `steps` along."""
    grids, out = positions.grids, positions.out
    somebody_is_out = (out > 0) | (grids[:, 0] != DOWN).all(-1)
    out = np.where(somebody_is_out, (out - steps) % grids.shape[1], 0)
    return positions._replace(grids=np.roll(grids, -steps, axis=1), out=out)


def only(positions: Positions, wanted: Flags) -> Positions:
    variant, grids, top, unseen, out, _ = positions
    return Positions(variant, grids[wanted], top[wanted], unseen[wanted], out[wanted])


def _not_showing(variant: Variant, grids: Ints, top: Ints) -> Floats:
    deck = _ONE_HOT[deck_as_numbers(variant, grids.shape[1])].sum(0)
    counts: Floats = deck - _ONE_HOT[grids].sum((1, 2)) - _ONE_HOT[top]
    return counts
