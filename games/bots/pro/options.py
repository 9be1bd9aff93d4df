"""Positions at the start of a turn, and the table as each way of playing it would leave it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.bots.pro.arrays import DOWN, TURNING, Flags, Floats, Ints
from games.bots.pro.columns import columns_of
from games.engine.cards import RANKS
from games.engine.grids import COLUMNS
from games.engine.moves import Move, Verb
from games.engine.variants import Variant
from games.engine.view import View

# A turn is valued for each card that the player could have in hand. Indexes 0 to 12 of the `hand` axis
# stand for drawing that rank from the stock, and index TAKEN for taking the top discard.
TAKEN = len(RANKS)
_DRAWN = np.eye(TAKEN + 1, len(RANKS), dtype=np.float32)  # by hand, the rank that leaves the stock
_OTHER_COLUMNS = np.array([[1, 2], [0, 2], [0, 1]])


class Positions(NamedTuple):
    """Seats are counted from the one to move."""

    variant: Variant
    grids: Ints  # (position, seat, slot)
    top: Ints
    unseen: Floats  # (position, rank)
    out: Ints  # the seat that has gone out, or 0 if none has

    @property
    def odds(self) -> Floats:
        """Of drawing each rank."""
        odds: Floats = self.unseen / self.unseen.sum(-1, keepdims=True)
        return odds


class Options(NamedTuple):
    """Arrays are (position, hand, option), with an axis of one where nothing varies.

    The options are a swap for each slot, then the discards. A card that the move
    reveals is still unknown: it is TURNING in the grid, and DOWN on the pile.
    """

    before: Positions
    opening: bool
    unseen: Floats  # (position, hand, rank)
    slot: Ints  # (position, option)
    placed: Ints  # what the move leaves in that slot
    top: Ints
    changed: Ints  # that slot's column
    beside: Ints  # the mover's other two columns, on a last axis
    others: Ints  # (position, opponent, column)

    @property
    def face_down(self) -> Ints:
        """How many of the mover's cards stay face down."""
        face_down = columns_of(self.before.variant.rows).face_down
        counts: Ints = face_down[self.changed[:, :1]] + face_down[self.beside].sum(-1)
        return counts

    @property
    def ends_hole(self) -> Flags:
        ends: Flags = self.before.variant.ends_hole(
            all_face_up=self.face_down == 0, next_seat_is_out=self.before.out[:, None, None] == 1
        )
        return ends


def positions_of(views: Sequence[View]) -> Positions:
    """For views of one table in which no card is held."""
    grids, tops, unseen, outs = [], [], [], []
    for view in views:
        in_turn = (*view.grids[view.seat :], *view.grids[: view.seat])
        grids.append([[RANKS.index(card.rank) if card else DOWN for card in grid] for grid in in_turn])
        tops.append(RANKS.index(view.discards[-1].rank))
        unseen.append(list(view.unseen().values()))
        outs.append(0 if view.out is None else (view.out - view.seat) % len(view.grids))
    return Positions(
        views[0].variant, np.array(grids), np.array(tops), np.array(unseen, np.float32), np.array(outs)
    )


def turn_options(positions: Positions) -> Options:
    """Every option for every card in hand. Discarding a taken card is among them, until `legal_only`."""
    variant, grid = positions.variant, positions.grids[:, 0]
    turned = _slots_to_turn(variant, grid)
    slot = np.empty((len(grid), variant.slots + turned.shape[1]), np.intp)
    slot[:, : variant.slots], slot[:, variant.slots :] = np.arange(variant.slots), turned
    hand = np.empty((len(grid), TAKEN + 1, 1), np.intp)
    hand[:, :TAKEN, 0], hand[:, TAKEN, 0] = np.arange(TAKEN), positions.top

    keeps_last_card = variant.chooses_flip & ((grid == DOWN).sum(1) == 1)
    is_swap = np.arange(slot.shape[1]) < variant.slots
    placed = np.where(is_swap, hand, np.where(keeps_last_card, DOWN, TURNING)[:, None, None])
    top = np.where(is_swap, grid[np.arange(len(grid))[:, None], slot][:, None], hand)
    unseen = np.maximum(positions.unseen[:, None] - _DRAWN, 0)
    return _options(positions, False, unseen, slot, placed, top)


def opening_options(positions: Positions) -> Options:
    """A flip in each column. No card is in hand, so that axis has length one."""
    slot = _slots_to_turn(positions.variant, positions.grids[:, 0])
    placed = np.full_like(slot[:, None], TURNING)
    top = np.broadcast_to(positions.top[:, None, None], placed.shape)
    return _options(positions, True, positions.unseen[:, None], slot, placed, top)


def reveals(options: Options, hand: Ints, option: Ints) -> Options:
    """The outcomes of one option in each position. Here the `hand` axis is the rank that it reveals."""
    each, rank = np.arange(len(hand)), np.arange(len(RANKS))[:, None]
    placed, top = options.placed[each, hand, option, None, None], options.top[each, hand, option, None, None]
    shows_a_card = (placed == TURNING) | (top == DOWN)
    unseen = np.maximum(options.unseen[each, hand, None] - _DRAWN[:TAKEN] * shows_a_card, 0)
    placed, top = np.where(placed == TURNING, rank, placed), np.where(top == DOWN, rank, top)
    return _options(options.before, options.opening, unseen, options.slot[each, option, None], placed, top)


def option_of(variant: Variant, move: Move) -> int:
    """Where a flip, swap or discard stands among the options."""
    slot = move.slot or 0
    if move.verb is Verb.SWAP:
        return slot
    return slot % COLUMNS + (variant.slots if move.verb is Verb.DISCARD else 0)


def legal_only(variant: Variant, worth: Floats) -> Floats:
    """Given the worth of each hand and option, rule out discarding a taken card."""
    worth = worth.copy()
    worth[..., TAKEN:, variant.slots :] = -np.inf
    return worth


def _slots_to_turn(variant: Variant, grid: Ints) -> Ints:
    """The first face-down slot or, given a choice, that of each column which has one."""
    face_down = grid == DOWN
    first: Ints = face_down.argmax(1)[:, None]
    if not variant.chooses_flip:
        return first
    by_row = face_down.reshape(-1, variant.rows, COLUMNS)
    return np.where(by_row.any(1), by_row.argmax(1) * COLUMNS + np.arange(COLUMNS), first)


def _options(
    before: Positions, opening: bool, unseen: Floats, slot: Ints, placed: Ints, top: Ints
) -> Options:
    columns = columns_of(before.variant.rows)
    each = np.arange(len(slot))[:, None]
    row, column = np.divmod(slot, COLUMNS)
    codes = columns.digits @ before.grids.reshape(*before.grids.shape[:2], -1, COLUMNS)
    emptied = codes[each, 0, column] - before.grids[each, 0, slot] * columns.digits[row]
    changed = columns.by_code[emptied[:, None] + placed * columns.digits[row][:, None]]
    numbers = columns.by_code[codes]
    beside = numbers[each[..., None], 0, _OTHER_COLUMNS[column]][:, None]
    return Options(before, opening, unseen, slot, placed, top, changed, beside, numbers[:, 1:])
