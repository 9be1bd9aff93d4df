"""What each option would score if every card were turned up straight after it.

An outlook is each seat's expected margin, then the variance of each margin, on a last axis.
A margin is the other seats' mean score less the seat's own.
"""

from functools import cache

import numpy as np

from games.bots.pro.arrays import DOWN, RANK_POINTS, Floats, Ints, times
from games.bots.pro.columns import ANY_RANK, NO_RANK, columns_of
from games.bots.pro.options import Options

# The points that a card no longer scores if its column cancels, by (its rank, the column's `cancels_with`).
_CANCELLED_POINTS = np.zeros((DOWN, NO_RANK + 1), np.float32)
_CANCELLED_POINTS[:, :DOWN], _CANCELLED_POINTS[:, ANY_RANK] = np.diag(RANK_POINTS), RANK_POINTS


def standing(options: Options) -> Floats:
    """The margins are exact, so a move that ends the hole needs no net."""
    columns = columns_of(options.before.variant.rows)
    positions, hands, _ = options.unseen.shape
    worth = _worth_of_unknown_cards(options.unseen, options.before.variant.rows)
    start = np.arange(0, worth.size, worth[0, 0].size).reshape(positions, hands, 1)

    def score(column: Ints) -> Floats:
        kind = columns.unknown[column] * (NO_RANK + 1) + columns.cancels_with[column]
        points: Floats = columns.shown_points[column] + worth.take(start + kind)
        return points

    seats = options.others.shape[1] + 1
    own = options.changed, options.beside[..., 0], options.beside[..., 1]
    theirs = options.others.transpose(2, 0, 1)[:, :, None]
    grids = np.empty((*options.changed.shape, 2 * seats), np.float32)
    grids[..., 0] = sum(map(score, own))
    grids[..., 1:seats] = np.expand_dims(sum(map(score, theirs)), 2)
    grids[..., seats] = sum(columns.variance[column] for column in own)
    grids[..., seats + 1 :] = columns.variance[options.others].sum(-1)[:, None, None]
    return times(grids, _scores_to_margins(seats))


def _worth_of_unknown_cards(unseen: Floats, rows: int) -> Floats:
    """What they add to a column's face value, as (..., how many, what the column cancels with)."""
    total = unseen.sum(-1, keepdims=True)
    all_alike = np.ones((*unseen.shape[:-1], rows + 1, DOWN), np.float32)
    for dealt in range(rows):
        all_alike[..., dealt + 1, :] = (
            all_alike[..., dealt, :] * (unseen - dealt) / np.maximum(total - dealt, 1)
        )
    mean = times(all_alike[..., 1, :], RANK_POINTS[:, None])
    face_value = mean * np.arange(rows + 1, dtype=np.float32)
    return face_value[..., None] - rows * times(all_alike, _CANCELLED_POINTS)


@cache
def _scores_to_margins(seats: int) -> Floats:
    shares = (1 - seats * np.eye(seats)) / (seats - 1)
    nothing = np.zeros_like(shares)
    return np.block([[shares, nothing], [nothing, shares**2]]).astype(np.float32)
