"""Cards as numbers."""

import numpy as np
from numpy.typing import NDArray

from games.engine.cards import POINTS, RANKS

Ints = NDArray[np.intp]
Floats = NDArray[np.floating]  # single precision throughout
Flags = NDArray[np.bool_]

# A card is the index of its rank, or one of these.
DOWN = len(RANKS)
TURNING = DOWN + 1  # being turned up by this move, so not known yet
FACES = TURNING + 1

RANK_POINTS: Floats = np.array([POINTS[rank] for rank in RANKS], np.float32)


def times(rows: Floats, matrix: Floats) -> Floats:
    """`rows @ matrix` as one product, where numpy would loop over the leading axes."""
    return (rows.reshape(-1, rows.shape[-1]) @ matrix).reshape(*rows.shape[:-1], -1)
