"""What the net is told about each option.

Every net is told how useful each rank would be to each grid. A table's own net is then told the very cards of
each column. A general net is told the rules and each line's traits instead, so that no input names a rank.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from games.bots.pro.arrays import DOWN, Floats, Ints, side_by_side
from games.bots.pro.general import general_inputs
from games.bots.pro.lines import line_tables
from games.bots.pro.options import Options
from games.bots.pro.tables import NetLayout, net_layout
from games.bots.pro.wants import wants
from games.engine.cards import ALL_RANKS, JOKER, RANKS
from games.engine.variants import Variant

_COUNTS = np.eye(4, dtype=np.float32)  # one-hot rows for none, one, two and more


class Features(NamedTuple):
    """Axes are (position, hand, option, feature). They are grouped by what varies, to avoid repeated sums."""

    own_columns: Ints  # as rows of `Net.columns`; a general net has none
    other_columns: Ints  # the same for every hand and option
    by_hand: Floats  # the same for every option
    by_option: Floats


def features(options: Options, standing: Floats) -> Features:
    variant, seats = options.before.variant, options.before.seats
    layout, lines = net_layout(variant, seats), line_tables(variant)
    positions, hands, choices = options.placed.shape
    total = np.maximum(options.unseen.sum(-1, keepdims=True), 1)
    odds, points = options.unseen / total, lines.points / lines.unit
    own, theirs = wants(variant, options.own), wants(variant, options.others)

    # A rank's usefulness to a grid is weighed four ways: by the odds of drawing it, by those odds times
    # its points, and by its points where the previous seat or the next one is collecting it.
    next_seat, previous_seat = theirs.usefulness[:, :, 0], theirs.usefulness[:, :, -1]
    weighings = np.empty((positions, hands, DOWN, 4), np.float32)
    weighings[..., 0] = 4 * odds
    weighings[..., 1] = 4 * odds * points
    weighings[..., 2] = previous_seat[:, :, 0] * points / 4
    weighings[..., 3] = next_seat[:, :, variant.rows - 2] * points / 4

    to_others = theirs.usefulness.reshape(positions, 1, -1, DOWN) @ weighings[..., :2]
    by_hand = [
        total / len(variant.deck_for(seats)),
        seated(layout, to_others.reshape(positions, hands, seats - 1, -1)),
        seated(layout, _one_hot(options.others.face_down)),
        seated(layout, (options.before.out[:, None] == np.arange(1, seats))[:, None, :, None]),
        np.array([options.opening], np.float32),
    ]
    by_option = [
        (own.usefulness.reshape(positions, hands, -1, DOWN) @ weighings).reshape(
            positions, hands, choices, -1
        ),
        _gift(options.top, next_seat, odds, points),
        _one_hot(options.own.face_down),
        seated(layout, standing[..., : seats - 1, None] / (2 * lines.unit), first_seat=0),
    ]
    own_columns, other_columns = (
        options.own.lines.transpose(1, 2, 3, 0),
        options.others.lines.transpose(1, 2, 3, 0),
    )
    if layout.general:
        about_table, about_option = general_inputs(options, standing, own, theirs)
        by_hand += [seated(layout, options.others.face_down[..., None] / 5), *about_table]
        by_option += about_option
        own_columns, other_columns = own_columns[..., :0], other_columns[..., :0]
    else:
        by_hand.insert(0, odds[..., : len(RANKS)] * len(RANKS) - 1)
        rows = column_rows(variant)
        own_columns = rows.take(own_columns)
        other_columns = rows.take(other_columns) + (rows.max() + 1) * np.arange(1, seats)[:, None]
    return Features(
        own_columns,
        other_columns.reshape(positions, 1, 1, other_columns[0].size),
        side_by_side((positions, hands), *by_hand)[:, :, None],
        side_by_side((positions, hands, choices), *by_option),
    )


@cache
def column_rows(variant: Variant) -> Ints:
    """Each column's row among one seat's in `Net.columns`. A column with a joker has none, so gets -1."""
    no_joker = line_tables(variant).copies[:, ALL_RANKS.index(JOKER)] == 0
    return np.where(no_joker, no_joker.cumsum() - 1, -1)


def seated(layout: NetLayout, by_seat: Floats, first_seat: int = 1) -> Floats:
    """Join inputs that are (..., seat, input) for all seats but one. An empty place has zeros."""
    *axes, seats, inputs = by_seat.shape
    if layout.general:
        placed = np.zeros((*axes, layout.place_count - 1, inputs), np.float32)
        placed[..., np.subtract(layout.places[first_seat:][:seats], first_seat), :] = by_seat
        by_seat = placed
    return by_seat.reshape(*axes, -1)


def _gift(top: Ints, usefulness: Floats, odds: Floats, points: Floats) -> Floats:
    """How useful the new top discard is to the next seat. An unknown card is the average of the unseen."""
    positions, hands, _ = odds.shape
    by_rank = np.zeros((positions, hands, DOWN + 1, usefulness.shape[2] + 3), np.float32)
    by_rank[:, :, :DOWN, 3:] = usefulness.swapaxes(2, 3)
    by_rank[:, :, :DOWN, 0] = points
    by_rank[:, :, :DOWN, 1] = odds * len(RANKS) - 1
    by_rank[:, :, DOWN:] = odds[:, :, None] @ by_rank[:, :, :DOWN]
    by_rank[:, :, DOWN, 2] = 1
    start = np.arange(positions * hands).reshape(positions, hands, 1) * (DOWN + 1)
    gifts: Floats = by_rank.reshape(-1, by_rank.shape[-1]).take(start + top, axis=0)
    return gifts


def _one_hot(counts: Ints) -> Floats:
    return _COUNTS.take(counts, axis=0, mode="clip")
