"""Each option's standing, and what the net is told about it, at a table that is played face down.

A slot holds a chance of each rank rather than a card. As in the other general nets, no input names a rank.
"""

from functools import lru_cache
from math import prod
from typing import NamedTuple

import numpy as np

from games.bots.patterns import RULES_REMEMBERED, patterns
from games.bots.pro.arrays import DOWN, Floats, side_by_side
from games.bots.pro.features import Features, seated
from games.bots.pro.lines import line_tables
from games.bots.pro.options import TAKEN, Options
from games.bots.pro.standing import outlook
from games.bots.pro.tables import net_layout
from games.engine.cards import ALL_RANKS
from games.engine.variants import SEATS, Variant

# Savings are counted again from each of these levels, so that a few large ones differ from many small ones.
_LEVELS = np.array([0, 0.4, 1.0], np.float32)
_RANKS = np.eye(DOWN, dtype=np.float32)


class _Prospects(NamedTuple):
    """Of many grids."""

    score: Floats
    variance: Floats
    savings: Floats  # by rank, in its best slot, in the net's units
    inputs: Floats


def assess(options: Options) -> tuple[Features, Floats]:
    variant, beliefs = options.before.variant, options.before.beliefs
    assert beliefs
    shape, each = options.placed.shape, np.arange(len(beliefs.odds))[:, None, None]
    faces = np.concatenate([np.broadcast_to(_RANKS, (len(each), DOWN, DOWN)), beliefs.odds[:, None]], axis=1)
    own = _prospects(variant, faces[each, options.own.cards], beliefs.odds)
    read = _prospects(variant, beliefs.chances.transpose(2, 0, 1, 3)[:, :, None], beliefs.odds)
    standing = outlook(
        options,
        side_by_side(shape, own.score[..., None], read.score[:, :, None, 1:]),
        side_by_side(shape, own.variance[..., None], read.variance[:, :, None, 1:]),
    )
    no_columns = np.empty((*shape, 0), np.intp)
    by_table = side_by_side((shape[0], 1), *_about_table(options, read))[:, :, None]
    by_option = side_by_side(shape, *_about_option(options, own, read, faces[each, options.top], standing))
    return Features(no_columns, no_columns[:, :1, :1], by_table, by_option), standing


def _prospects(variant: Variant, chances: Floats, odds: Floats) -> _Prospects:
    """From chances as (slot, position, hand, grid, rank), taking the slots as independent."""
    lines = line_tables(variant)
    score, costs = chances.sum(0) @ lines.points, np.broadcast_to(lines.points, chances.shape).copy()
    for slots, saving in _patterns(variant):
        for slot in slots:
            completed = prod((chances[other] for other in slots if other != slot), start=saving)
            costs[slot] -= completed  # what each rank adds to the grid in that slot
        score -= np.einsum("...r,...r", completed, chances[slot])
    now = np.einsum("...r,...r", chances, costs)
    variance = np.maximum(np.einsum("...r,...r,...r", chances, costs, costs) - now**2, 0).sum(0)
    savings = (now[..., None] - costs).max(0) / np.float32(lines.unit)
    by_draw = [np.maximum(savings - level, 0) @ (3 * odds[:, None, :, None]) for level in _LEVELS]
    in_points = np.stack([score / 2, np.sqrt(variance), *np.sort(now, axis=0)], axis=-1)
    return _Prospects(
        score, variance, savings, np.concatenate([in_points / np.float32(lines.unit), *by_draw], -1)
    )


def _about_table(options: Options, read: _Prospects) -> list[Floats]:
    variant, grids, _, _, out, beliefs = options.before
    assert beliefs
    seats, lines = options.before.seats, line_tables(variant)
    plays_again = (out[:, None] == 0) | (np.arange(seats) < out[:, None])
    most = np.minimum(beliefs.ceilings / lines.unit, 3) * beliefs.secret
    by_seat = np.stack(
        [
            np.ones_like(plays_again),
            plays_again,
            beliefs.secret.mean(-1),
            ((grids == DOWN) & ~beliefs.secret).sum(-1) / 2,
            most.sum(-1) / 4,
            most.max(-1) / 2,
            np.minimum(beliefs.turns, 12) / 4,
            beliefs.turns == 0,
        ],
        axis=-1,
        dtype=np.float32,
    )
    by_seat = np.concatenate([by_seat[:, None], read.inputs], axis=-1)
    others = by_seat[:, :, 1:]
    is_out = (out[:, None] == np.arange(1, seats))[:, None, :, None]
    return [
        _rules(variant, seats),
        4 * beliefs.odds[:, None] @ lines.point_marks,
        by_seat[:, :, 0],
        seated(net_layout(variant, seats), others),
        (others * plays_again[:, None, 1:, None]).mean(2),
        (others * is_out).sum(2),
        read.inputs[:, :, 1:].min(2),
    ]


def _about_option(
    options: Options, own: _Prospects, read: _Prospects, top: Floats, standing: Floats
) -> list[Floats]:
    variant, seats = options.before.variant, options.before.seats
    lines = line_tables(variant)
    gifts = np.maximum(read.savings[:, :, 1, :, None] - _LEVELS, 0)
    lead = (read.score[:, :, 1:].min(-1, keepdims=True) - own.score)[..., None] / np.float32(lines.unit)
    penalties = np.array([1, variant.out_penalty == "ten", variant.out_penalty == "double"], np.float32)
    knocks = options.goes_out[..., None]
    return [
        own.inputs,
        (options.own.cards == DOWN).sum(0, dtype=np.float32)[..., None] / 2,
        top @ gifts,
        top @ lines.points[:, None] / np.float32(lines.unit),
        np.stack(np.broadcast_arrays(options.top == DOWN, options.ends_hole, options.goes_out), axis=-1),
        (np.arange(TAKEN + 1) == TAKEN)[:, None, None] & ~knocks,
        np.arange(variant.slots + 1)[:, None] == variant.slots,
        np.tanh(lead) * penalties,
        np.tanh(lead) * penalties * knocks,
        knocks * own.inputs[..., -len(_LEVELS) :],
        standing[..., :1] / np.float32(2 * lines.unit),
        (standing[..., :1] - (read.score[:, :, 1:].mean(-1, keepdims=True) - own.score)[..., None])
        * np.float32((seats - 1) ** 0.5 / lines.unit),
    ]


def _rules(variant: Variant, seats: int) -> Floats:
    return np.array(
        [
            *(seats == count for count in SEATS),
            variant.last_round,
            variant.lines == "rows",
            variant.lines == "diagonals",
            variant.minus_keeps,
            (variant.out_penalty == "ten") / line_tables(variant).stakes,
            variant.out_penalty == "double",
        ],
        np.float32,
    )


@lru_cache(maxsize=RULES_REMEMBERED)
def _patterns(variant: Variant) -> list[tuple[tuple[int, ...], Floats]]:
    return [
        (slots, np.array([savings[rank] for rank in ALL_RANKS], np.float32))
        for slots, savings in patterns(variant)
    ]
