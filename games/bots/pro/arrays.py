"""Cards as numbers."""

import numpy as np
from numpy.typing import NDArray

from games.engine.cards import ALL_RANKS
from games.engine.variants import Variant

Ints = NDArray[np.intp]
Floats = NDArray[np.floating]  # single precision throughout
Flags = NDArray[np.bool_]

# A card is the index of its rank, or one of these.
DOWN = len(ALL_RANKS)
TURNING = DOWN + 1  # being turned up by this move, so not known yet
FACES = TURNING + 1


def deck_as_numbers(variant: Variant, seats: int) -> Ints:
    return np.array([ALL_RANKS.index(card.rank) for card in variant.deck_for(seats)])


def times(rows: Floats, matrix: Floats) -> Floats:
    """`rows @ matrix` as one product, where numpy would loop over the leading axes."""
    return (rows.reshape(-1, rows.shape[-1]) @ matrix).reshape(*rows.shape[:-1], -1)


def side_by_side(shape: tuple[int, ...], *parts: Floats) -> Floats:
    """Join on the last axis, repeating each part to fill `shape`."""
    joined = np.empty((*shape, sum(part.shape[-1] for part in parts)), np.float32)
    start = 0
    for part in parts:
        joined[..., start : start + part.shape[-1]] = part
        start += part.shape[-1]
    return joined
