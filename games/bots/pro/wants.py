"""How useful each rank would be to a grid."""

from typing import NamedTuple

import numpy as np

from games.bots.pro.arrays import DOWN, Floats
from games.bots.pro.lines import line_tables
from games.bots.pro.options import Grids
from games.engine.variants import Variant

BEST, BEST_FACE_UP = -2, -1  # among the measures of usefulness


class Wants(NamedTuple):
    usefulness: Floats  # (position, hand, grid, measure, rank), with the measures of `Lines.usefulness`
    by_slot: Floats | None  # where lines cross, what each rank would save in each slot


def wants(variant: Variant, grids: Grids) -> Wants:
    lines = line_tables(variant)
    usefulness, by_slot = lines.usefulness.take(grids.lines, axis=0).max(0), None
    if lines.cross:
        # One line alone would gladly give up a card that another line has cancelled.
        by_slot = np.maximum(lines.slot_savings(grids.cards), 0)
        usefulness[..., BEST, :] = by_slot.max(0)
        usefulness[..., BEST_FACE_UP, :] = (by_slot * (grids.cards < DOWN)[..., None]).max(0)
    if variant.four_bonus:
        fourth = copies(variant, grids) == 3
        usefulness[..., BEST, :] += fourth * np.float32(variant.four_bonus / lines.unit)
    return Wants(usefulness, by_slot)


def copies(variant: Variant, grids: Grids) -> Floats:
    """How many of each rank a grid shows."""
    by_column = line_tables(variant).copies[:, :DOWN].astype(np.int8)
    counts: Floats = by_column.take(grids.lines[: variant.columns], axis=0).sum(0, dtype=np.int8)
    return counts
