"""Every line of cards there can be, numbered, with tables of what is true of each under a set of rules."""

from functools import cache, cached_property, lru_cache

import numpy as np

from games.bots.patterns import RULES_REMEMBERED, stakes
from games.bots.pro.arrays import DOWN, FACES, Floats, Ints, deck_as_numbers
from games.engine.cards import ALL_RANKS
from games.engine.scoring import cancelled_points, lines_of
from games.engine.variants import SEATS, Variant

_POINT_MARKS = (-6, -2, 0, 2, 4, 7, 10, 15, 25)


class Lines:
    """The order of the cards within a line changes no score, so it is left out.

    Averages are over a fresh deck. A line's code has one digit for each card, in order.
    """

    def __init__(self, variant: Variant) -> None:
        self.slots: Ints = np.array([line.slots for line in lines_of(variant)], np.intp).reshape(
            -1, variant.rows
        )
        self.cross = len(self.slots) > variant.columns
        self.digits, self.by_code, self.cards, self.copies = _numbering(variant.rows)
        self.stakes = stakes(variant)
        self.points: Floats = np.array(variant.points, np.float32)
        self.unit = 5 * self.stakes  # the points that make an input of one
        deck = deck_as_numbers(variant, SEATS[0])
        self.odds: Floats = (np.bincount(deck, minlength=DOWN) / len(deck)).astype(np.float32)

        scores = np.array(variant.points)[np.indices((DOWN,) * variant.rows)].sum(0)
        scores[(np.arange(DOWN),) * variant.rows] = [
            variant.rows * cancelled_points(variant, rank) for rank in ALL_RANKS
        ]
        mean = self._average(scores)
        self.variance: Floats = (self._average(scores**2) - mean**2)[self.cards @ self.digits]
        # What a rank would save in place of a line's first card, as (code, rank).
        by_first_card = mean.reshape(-1, 1, FACES)
        self.savings: Floats = (by_first_card.swapaxes(1, 2) - by_first_card[..., :DOWN]).reshape(-1, DOWN)
        self.savings /= self.unit

        each_first = np.stack([np.roll(self.cards, -first, axis=1) for first in range(variant.rows)], axis=1)
        savings = self.savings[each_first @ self.digits].clip(0)
        # How useful each rank would be to each line, as (line, measure, rank). The measures are whether
        # it shows one copy (or two) already, the best saving in any slot, and the best on a face-up card.
        self.usefulness: Floats = np.stack(
            [
                *(self.copies[:, :DOWN] == count for count in range(1, variant.rows)),
                savings.max(1),
                (savings * (self.cards < DOWN)[..., None]).max(1),
            ],
            axis=1,
            dtype=np.float32,
        )

    def numbers(self, grids: Ints) -> Ints:
        """From grids as (slot, ...), their lines as (line, ...)."""
        return self.by_code.take(self._codes(grids, self.slots))

    def slot_savings(self, grids: Ints) -> Floats:
        """What each rank would save in each slot, from all the lines through it, as (slot, ..., rank)."""
        each_first, sums, face_savings = self._crossings
        by_line = self.savings.take(self._codes(grids, each_first), axis=0)
        savings: Floats = (sums @ by_line.reshape(len(by_line), -1)).reshape(len(grids), *by_line.shape[1:])
        # Each line has counted the change in face value.
        starts = np.arange(len(grids)).reshape(-1, *[1] * (grids.ndim - 1)) * FACES
        savings -= face_savings.take(starts + grids, axis=0)
        return savings

    @cached_property
    def point_marks(self) -> Floats:
        """Each rank's points, shared between the two marks that they lie between."""
        marks = np.eye(len(_POINT_MARKS))
        return np.array(
            [np.interp(self.points / self.stakes, _POINT_MARKS, mark) for mark in marks], np.float32
        ).T

    @cached_property
    def traits(self) -> Floats:
        """Each line in terms that name no rank: how its cards match, and the points of each rank in it."""
        shown = self.copies[:, :DOWN]
        # The commonest rank first, and then the highest.
        ranks = np.argsort(-100 * shown - self.points, kind="stable")[:, : len(self.digits)]
        counts = np.take_along_axis(shown, ranks, axis=1)
        parts = []
        for shape in np.unique(counts, axis=0):
            alike = (counts == shape).all(1, keepdims=True)
            parts += [alike * self.point_marks[rank] for rank in ranks.T[shape > 0]] or [alike]
        turning = self.copies[:, -1:]
        return np.hstack(
            [
                *parts,
                turning * (shown.sum(1, keepdims=True) == np.arange(len(self.digits))),
                self.usefulness[:, -2:] @ self.odds,
            ],
            dtype=np.float32,
        )

    @cached_property
    def _crossings(self) -> tuple[Ints, Floats, Floats]:
        each_first = np.vstack([np.roll(self.slots, -first, axis=1) for first in range(len(self.digits))])
        sums = (each_first[:, 0] == np.arange(self.slots.max() + 1)[:, None]).astype(np.float32)
        face_value = np.append(self.points, [self.points @ self.odds] * (FACES - DOWN))
        face_savings = (sums.sum(1) - 1)[:, None, None] * (face_value[:, None] - self.points) / self.unit
        return each_first, sums, face_savings.reshape(-1, DOWN).astype(np.float32)

    def _codes(self, grids: Ints, slots: Ints) -> Ints:
        codes: Ints = grids[slots[:, 0]]
        for digit, slot in zip(self.digits[1:], slots.T[1:], strict=True):
            codes += digit * grids[slot]
        return codes

    def _average(self, by_ranks: Ints) -> Floats:
        """By code, from a value for each way of filling a line with ranks."""
        may_be = np.vstack([np.eye(DOWN), *[self.odds] * (FACES - DOWN)])
        averaged = by_ranks.astype(float)
        for _ in self.digits:
            averaged = np.tensordot(averaged, may_be, axes=(0, 1))
        return averaged.ravel().astype(np.float32)


@lru_cache(maxsize=RULES_REMEMBERED)
def line_tables(variant: Variant) -> Lines:
    return Lines(variant)


@cache
def _numbering(length: int) -> tuple[Ints, Ints, Ints, Ints]:
    """The digits of a code, each code's number, and each number's cards and copies of each face."""
    digits = FACES ** np.arange(length)
    cards = np.arange(FACES**length)[:, None] // digits % FACES
    codes, numbers = np.unique(np.sort(cards) @ digits, return_inverse=True)
    return digits, numbers, cards[codes], (cards[codes, :, None] == np.arange(FACES)).sum(1)
