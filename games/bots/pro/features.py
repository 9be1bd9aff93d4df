"""What the net is told about each option."""

from typing import NamedTuple

import numpy as np

from games.bots.pro.arrays import DOWN, RANK_POINTS, Floats, Ints
from games.bots.pro.columns import columns_of
from games.bots.pro.options import Options

_SCALED_POINTS = RANK_POINTS / 5  # keeps the inputs near one
_COUNTS = np.eye(4, dtype=np.float32)  # one-hot rows for none, one, two and more


class Features(NamedTuple):
    """Axes are (position, hand, option, feature). They are grouped by what varies, to avoid repeated sums."""

    changed: Ints  # the column that the move changes
    unchanged: Ints  # every other column, as a row of `Net.columns`; the same for every hand
    by_hand: Floats  # the same for every option
    by_option: Floats


def features(options: Options, standing: Floats) -> Features:
    columns = columns_of(options.before.variant.rows)
    positions, hands, choices = options.changed.shape
    opponents = options.others.shape[1]
    total = np.maximum(options.unseen.sum(-1, keepdims=True), 1)
    odds = options.unseen / total

    # A rank's usefulness to a grid is weighed four ways: by the odds of drawing it, by those odds times
    # its points, and by its points where the previous seat or the next one is collecting it.
    theirs = columns.usefulness[options.others].max(2)
    next_seat, previous_seat = theirs[:, None, 0], theirs[:, None, -1]
    weighings = np.empty((positions, hands, DOWN, 4), np.float32)
    weighings[..., 0] = 4 * odds
    weighings[..., 1] = 4 * odds * _SCALED_POINTS
    weighings[..., 2] = previous_seat[:, :, 0] * _SCALED_POINTS / 4
    weighings[..., 3] = next_seat[:, :, options.before.variant.rows - 2] * _SCALED_POINTS / 4
    beside = np.maximum(*columns.usefulness[options.beside.transpose(3, 0, 1, 2)])
    own = np.maximum(columns.usefulness.take(options.changed, axis=0), beside)

    by_hand = _side_by_side(
        (positions, hands),
        odds * DOWN - 1,
        total / len(options.before.variant.deck),
        (theirs.reshape(positions, 1, -1, DOWN) @ weighings[..., :2]).reshape(positions, hands, -1),
        _one_hot(columns.face_down[options.others].sum(-1)).reshape(positions, 1, -1),
        _COUNTS[options.before.out, None, 1 : opponents + 1],
        np.array([options.opening], np.float32),
    )
    by_option = _side_by_side(
        (positions, hands, choices),
        (own.reshape(positions, hands, -1, DOWN) @ weighings).reshape(positions, hands, choices, -1),
        _gift(options.top, next_seat, odds),
        _one_hot(options.face_down),
        standing[..., :opponents] / 10,
    )
    numbered = options.others + len(columns) * np.arange(1, opponents + 1)[:, None]
    unchanged = np.empty((positions, 1, choices, 2 + numbered[0].size), np.intp)
    unchanged[..., :2], unchanged[..., 2:] = options.beside, numbered.reshape(positions, 1, 1, -1)
    return Features(options.changed[..., None], unchanged, by_hand[:, :, None], by_option)


def _gift(top: Ints, usefulness: Floats, odds: Floats) -> Floats:
    """How useful the new top discard is to the next seat. An unknown card is the average of the unseen."""
    positions, hands, _ = odds.shape
    by_rank = np.zeros((positions, hands, DOWN + 1, usefulness.shape[2] + 3), np.float32)
    by_rank[:, :, :DOWN, 3:] = usefulness.swapaxes(2, 3)
    by_rank[:, :, :DOWN, 0] = _SCALED_POINTS
    by_rank[:, :, :DOWN, 1] = odds * DOWN - 1
    by_rank[:, :, DOWN:] = odds[:, :, None] @ by_rank[:, :, :DOWN]
    by_rank[:, :, DOWN, 2] = 1
    start = np.arange(positions * hands).reshape(positions, hands, 1) * (DOWN + 1)
    gifts: Floats = by_rank.reshape(-1, by_rank.shape[-1]).take(start + top, axis=0)
    return gifts


def _one_hot(counts: Ints) -> Floats:
    return _COUNTS.take(counts, axis=0, mode="clip")


def _side_by_side(shape: tuple[int, ...], *parts: Floats) -> Floats:
    """Join on the last axis, repeating each part to fill `shape`."""
    joined = np.empty((*shape, sum(part.shape[-1] for part in parts)), np.float32)
    start = 0
    for part in parts:
        joined[..., start : start + part.shape[-1]] = part
        start += part.shape[-1]
    return joined
