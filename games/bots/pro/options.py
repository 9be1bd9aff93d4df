"""Positions at the start of a turn, and the table as each way of playing it would leave it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.bots.pro.arrays import DOWN, TURNING, Flags, Floats, Ints
from games.bots.pro.beliefs import Beliefs, beliefs_of
from games.bots.pro.lines import line_tables
from games.engine.cards import ALL_RANKS, DECK, JOKERS, Card
from games.engine.moves import Move, Verb
from games.engine.variants import Variant
from games.engine.view import View

# A turn is valued for each card that the player could have in hand. The `hand` axis has an index for
# drawing each rank from the stock, and then TAKEN for taking the top discard.
TAKEN = len(ALL_RANKS)
_DRAWN = np.eye(TAKEN + 1, len(ALL_RANKS), dtype=np.float32)  # by hand, the rank that leaves the stock
_NUMBERS: dict[Card | None, int] = {
    None: DOWN,
    **{card: ALL_RANKS.index(card.rank) for card in DECK + JOKERS},
}


class Positions(NamedTuple):
    """Seats are counted from the one to move."""

    variant: Variant
    grids: Ints  # (position, seat, slot)
    top: Ints
    unseen: Floats  # (position, rank)
    out: Ints  # the seat that has gone out, or 0 if none has
    beliefs: Beliefs | None = None  # only where the cards stay face down

    @property
    def seats(self) -> int:
        return int(self.grids.shape[1])

    @property
    def odds(self) -> Floats:
        """Of drawing each rank."""
        if self.beliefs:
            return self.beliefs.odds
        odds: Floats = self.unseen / self.unseen.sum(-1, keepdims=True)
        return odds


class Grids(NamedTuple):
    """Each array ends in (position, hand, grid), with an axis of one where nothing varies."""

    cards: Ints  # by slot
    lines: Ints  # by line, as `Lines` numbers them
    face_down: Ints  # how many


class Options(NamedTuple):
    """Arrays are (position, hand, option), with an axis of one where nothing varies.

    The options are a swap for each slot, then the discards. A card that the move
    reveals is still unknown: it is TURNING in the grid, and DOWN on the pile.
    Discarding the taken card would leave every card where it was, so that option stands for a knock.
    """

    before: Positions
    opening: bool
    unseen: Floats  # (position, hand, rank)
    slot: Ints  # (position, option)
    placed: Ints  # what the move leaves in that slot
    top: Ints
    own: Grids  # the mover's, after each option
    others: Grids  # one for each opponent

    @property
    def goes_out(self) -> Flags:
        if not self.before.variant.played_face_down:
            all_face_up: Flags = self.own.face_down == 0
            return all_face_up
        knocks = np.zeros(self.placed.shape, np.bool_)
        knocks[:, TAKEN, -1] = self.before.out == 0
        return knocks

    @property
    def ends_hole(self) -> Flags:
        ends: Flags = self.before.variant.ends_hole(
            goes_out=self.goes_out, next_seat_is_out=self.before.out[:, None, None] == 1
        )
        return ends


def positions_of(views: Sequence[View]) -> Positions:
    """For views of one table in which no card is held."""
    grids, tops, unseen, outs = [], [], [], []
    for view in views:
        in_turn = (*view.grids[view.seat :], *view.grids[: view.seat])
        grids.append([list(map(_NUMBERS.__getitem__, grid)) for grid in in_turn])
        tops.append(_NUMBERS[view.discards[-1]])
        counts = view.unseen()
        unseen.append([counts.get(rank, 0) for rank in ALL_RANKS])
        outs.append(0 if view.out is None else (view.out - view.seat) % len(view.grids))
    variant, cards, left = views[0].variant, np.array(grids), np.array(unseen, np.float32)
    beliefs = beliefs_of(views, cards, left) if variant.played_face_down else None
    return Positions(variant, cards, np.array(tops), left, np.array(outs), beliefs)


def turn_options(positions: Positions) -> Options:
    """Every option for every card in hand. Discarding a taken card is among them, until `legal_only`."""
    variant, grid = positions.variant, positions.grids[:, 0]
    turned, face = _discards(variant, grid)
    slot, left = np.empty((2, len(grid), variant.slots + turned.shape[1]), np.intp)
    slot[:, : variant.slots], slot[:, variant.slots :] = np.arange(variant.slots), turned
    left[:, variant.slots :] = face
    hand = np.empty((len(grid), TAKEN + 1, 1), np.intp)
    hand[:, :TAKEN, 0], hand[:, TAKEN, 0] = np.arange(TAKEN), positions.top

    is_swap = np.arange(slot.shape[1]) < variant.slots
    placed = np.where(is_swap, hand, left[:, None])
    top = np.where(is_swap, grid[np.arange(len(grid))[:, None], slot][:, None], hand)
    unseen = np.maximum(positions.unseen[:, None] - _DRAWN, 0)
    return _options(positions, False, unseen, slot, placed, top)


def opening_options(positions: Positions) -> Options:
    """No card is in hand, so that axis has length one."""
    slot = _flips(positions.variant, positions.grids[:, 0] == DOWN)
    placed = np.full_like(slot[:, None], TURNING)
    top = np.broadcast_to(positions.top[:, None, None], placed.shape)
    return _options(positions, True, positions.unseen[:, None], slot, placed, top)


def reveals(options: Options, hand: Ints, option: Ints) -> Options:
    """The outcomes of one option in each position. Here the `hand` axis is the rank that it reveals."""
    each, rank = np.arange(len(hand)), np.arange(len(ALL_RANKS))[:, None]
    placed, top = options.placed[each, hand, option, None, None], options.top[each, hand, option, None, None]
    shows_a_card = (placed == TURNING) | (top == DOWN)
    unseen = np.maximum(options.unseen[each, hand, None] - _DRAWN[:TAKEN] * shows_a_card, 0)
    placed, top = np.where(placed == TURNING, rank, placed), np.where(top == DOWN, rank, top)
    return _options(options.before, options.opening, unseen, options.slot[each, option, None], placed, top)


def option_of(variant: Variant, move: Move) -> int:
    """Where a flip, swap, discard or knock stands among the options."""
    if move.slot is None:
        return -1
    if move.verb is Verb.SWAP:
        return move.slot
    return move.slot % _kinds_of_flip(variant) + (variant.slots if move.verb is Verb.DISCARD else 0)


def legal_only(variant: Variant, worth: Floats) -> Floats:
    """Given the worth of each hand and option, rule out discarding a taken card."""
    worth = worth.copy()
    worth[..., TAKEN:, variant.slots :] = -np.inf
    return worth


def _discards(variant: Variant, grid: Ints) -> tuple[Ints, Ints]:
    """The face-down slot that each discard concerns, and whether it leaves that TURNING or DOWN."""
    if variant.played_face_down:
        return np.zeros_like(grid[:, :1]), grid[:, :1]  # the first slot, left as it is
    face_down = grid == DOWN
    first = face_down.argmax(1)[:, None]
    if not variant.chooses_flip:
        return first, np.array(TURNING if variant.must_flip else DOWN)
    flips = _flips(variant, face_down)
    if variant.must_flip:
        return flips, np.where(face_down.sum(1, keepdims=True) == 1, DOWN, TURNING)
    return np.hstack([flips, first]), np.array([TURNING] * flips.shape[1] + [DOWN])


def _flips(variant: Variant, face_down: Flags) -> Ints:
    """A face-down slot of each kind. Where a kind has none, the first of all stands in."""
    kinds = _kinds_of_flip(variant)
    by_kind = face_down.reshape(len(face_down), -1, kinds)
    first: Ints = face_down.argmax(1)[:, None]
    return np.where(by_kind.any(1), by_kind.argmax(1) * kinds + np.arange(kinds), first)


def _kinds_of_flip(variant: Variant) -> int:
    """The face-down cards of a column are alike, unless other lines cross it."""
    return variant.columns if variant.lines == "columns" else variant.slots


def _options(
    before: Positions, opening: bool, unseen: Floats, slot: Ints, placed: Ints, top: Ints
) -> Options:
    lines = line_tables(before.variant)
    by_slot = before.grids.transpose(2, 0, 1)[:, :, None]
    own = np.where(np.arange(len(by_slot))[:, None, None, None] == slot[:, None], placed, by_slot[..., :1])
    mover, others = (
        Grids(cards, lines.numbers(cards), (cards[:, :, :1] == DOWN).sum(0))
        for cards in (own, by_slot[..., 1:])
    )
    return Options(before, opening, unseen, slot, placed, top, mover, others)
