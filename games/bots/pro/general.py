"""The inputs that let one net play under any rules. None names a rank, and points go by the stakes."""

import numpy as np

from games.bots.pro.arrays import DOWN, Floats
from games.bots.pro.lines import line_tables
from games.bots.pro.options import Grids, Options
from games.bots.pro.wants import BEST, Wants, copies
from games.engine.variants import SEATS, Variant

# Savings are counted again from each of these levels, so that a few large ones differ from many small ones.
_RANK_LEVELS = (0.6, 1.4)
_SLOT_LEVELS = np.array([0, 0.3, 0.6, 1.0], np.float32)


def general_inputs(
    options: Options, standing: Floats, own: Wants, theirs: Wants
) -> tuple[list[Floats], list[Floats]]:
    """Those about the table, then those about each option."""
    variant, seats, odds = options.before.variant, options.before.seats, options.before.odds
    lines = line_tables(variant)
    about_table = [
        _rules(variant, seats),
        4 * odds[:, None] @ lines.point_marks,
        (odds * odds).sum(-1)[:, None, None] * 40 - 4,
        *(part[:, :, 0] for part in _prospects(variant, options.others, theirs, odds)),
    ]
    lead = (standing[..., :1] - standing[..., 1:seats].max(-1, keepdims=True)) / lines.unit
    penalties = np.array([1, variant.out_penalty == "ten", variant.out_penalty == "double"], np.float32)
    about_option = [
        *_prospects(variant, options.own, own, odds),
        np.tanh(lead * (seats - 1) / seats) * penalties,
    ]
    return about_table, about_option


def _rules(variant: Variant, seats: int) -> Floats:
    unit = line_tables(variant).unit
    return np.array(
        [
            *(seats == count for count in SEATS),
            variant.columns - 3,
            variant.opening_flips / 3,
            variant.chooses_flip,
            variant.must_flip,
            variant.chooses_flip == variant.must_flip,
            variant.last_round,
            variant.lines == "diagonals",
            variant.minus_keeps,
            variant.four_bonus / unit / 2,
            (variant.out_penalty == "ten") * 5 / unit,
            variant.out_penalty == "double",
        ],
        np.float32,
    )


def _prospects(variant: Variant, grids: Grids, wants: Wants, odds: Floats) -> list[Floats]:
    """What a grid is like, and how much it can hope to improve."""
    lines = line_tables(variant)

    def by_odds(by_rank: Floats) -> Floats:
        """For arrays that start with the axis of positions."""
        averaged = by_rank.reshape(len(odds), -1, DOWN) @ (4 * odds[..., None])
        return averaged.reshape(*by_rank.shape[:3], -1)

    best, shown = wants.usefulness[..., BEST:, :], copies(variant, grids)
    prospects = [
        lines.traits.take(grids.lines, axis=0).sum(0),
        grids.face_down[..., None] / np.float32(5),
        *(by_odds(np.maximum(best - level, 0)) for level in _RANK_LEVELS),
    ]
    bonus = np.array([1, variant.four_bonus / lines.unit], np.float32)
    prospects += [by_odds((shown == count).astype(np.float32)) * bonus for count in (2, 3)]
    if wants.by_slot is not None:
        hoped = (wants.by_slot.reshape(variant.slots, len(odds), -1, DOWN) @ odds[..., None]).reshape(
            grids.cards.shape
        )
        face_up = hoped * (grids.cards < DOWN)
        for part in (face_up, hoped - face_up):
            prospects += [np.maximum(part - level, 0).sum(0)[..., None] for level in _SLOT_LEVELS]
            prospects.append(part.max(0)[..., None])
    return prospects
