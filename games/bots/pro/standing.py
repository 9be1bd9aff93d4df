"""What each option would score if every card were turned up straight after it.

An outlook is each seat's expected margin, then the variance of each margin, on a last axis.
A margin is the other seats' mean score less the seat's own.
"""

from functools import cache, lru_cache

import numpy as np

from games.bots.patterns import RULES_REMEMBERED, patterns
from games.bots.pro.arrays import DOWN, FACES, Floats, Ints, times
from games.bots.pro.lines import line_tables
from games.bots.pro.options import Grids, Options
from games.engine.cards import ALL_RANKS
from games.engine.scoring import OUT_PENALTY
from games.engine.variants import Variant

LOGISTIC = 1.7  # the slope at which a logistic curve is closest to a normal one

# The ranks that a pattern shows, as bits, give the one rank that can complete it, or else one of these.
_ANY_RANK, _NO_RANK = DOWN, DOWN + 1
_RANK_BITS = np.array([1 << rank for rank in range(DOWN)] + [0] * (FACES - DOWN), np.int16)
_COMPLETED_BY = np.full(1 << DOWN, _NO_RANK, np.int8)
_COMPLETED_BY[_RANK_BITS[: DOWN + 1]] = np.arange(DOWN + 1)


def standing(options: Options) -> Floats:
    """The margins are exact but for a going-out penalty, so a move that ends the hole needs no net."""
    variant, seats = options.before.variant, options.before.seats
    scorer = _scorer(variant)
    alike = scorer.chances_alike(options.unseen)
    scores, variances = np.empty((2, *options.placed.shape, seats), np.float32)
    own, others = options.own.cards, options.others.cards
    # In one call, since for a single turn the calls cost more than the sums.
    expected = scorer.expected(np.concatenate([others.repeat(own.shape[2], axis=2), own], axis=-1), alike)
    scores[..., 0], scores[..., 1:] = expected[..., seats - 1 :], expected[:, :, None, : seats - 1]
    variances[..., 0] = scorer.variance(options.own)
    variances[..., 1:] = scorer.variance(options.others)[:, :, None]
    return outlook(options, scores, variances)


def expected_scores(variant: Variant, cards: Ints, unseen: Floats) -> Floats:
    """Of grids as (slot, ...), whose face-down cards are among the same `unseen` ones."""
    scorer = _scorer(variant)
    scores = scorer.expected(cards.reshape(len(cards), 1, 1, -1), scorer.chances_alike(unseen[None, None]))
    return scores.reshape(cards.shape[1:])


def outlook(options: Options, scores: Floats, variances: Floats) -> Floats:
    """From what each seat's grid would score."""
    if options.before.variant.out_penalty != "none":
        scores = scores + _out_penalties(options, scores, variances)
    return times(np.concatenate([scores, variances], axis=-1), _scores_to_margins(options.before.seats))


class _Scorer:
    """Averages the score of grids that have unknown cards."""

    def __init__(self, variant: Variant) -> None:
        found = patterns(variant)
        self.lines = line_tables(variant)
        self.face_value = np.append(self.lines.points, np.zeros(FACES - DOWN, np.float32))
        self.sizes = np.array([len(pattern.slots) for pattern in found])
        # As (card, pattern). A short pattern repeats its slots, which changes nothing that it shows.
        self.slots = np.array([np.resize(pattern.slots, self.sizes.max()) for pattern in found]).T
        self.holds = np.array([np.isin(range(variant.slots), pattern.slots) for pattern in found], np.float32)
        self.savings = np.zeros((len(found), FACES), np.float32)
        self.savings[:, :DOWN] = [[pattern.savings[rank] for rank in ALL_RANKS] for pattern in found]

    def chances_alike(self, unseen: Floats) -> Floats:
        """That so many unknown cards all have one rank, as (position, hand, how many, rank)."""
        dealt = np.arange(self.sizes.max(), dtype=np.float32)[:, None]
        left = unseen[:, :, None]
        alike = np.ones((*unseen.shape[:2], len(dealt) + 1, FACES), np.float32)
        alike[:, :, 1:, :DOWN] = (
            (left - dealt) / np.maximum(left.sum(-1, keepdims=True) - dealt, 1)
        ).cumprod(2)
        return alike

    def expected(self, cards: Ints, alike: Floats) -> Floats:
        unknown = (cards >= DOWN).astype(np.float32)
        average = alike[:, :, 1, :DOWN] @ self.lines.points
        face_value = self.face_value.take(cards).sum(0) + unknown.sum(0) * average[..., None]

        rank = _COMPLETED_BY.take(np.bitwise_or.reduce(_RANK_BITS.take(cards)[self.slots]))
        missing = (self.holds @ unknown.reshape(len(cards), -1)).reshape(rank.shape).astype(np.intp)
        start = np.arange(0, alike.size, alike[0, 0].size).reshape(*alike.shape[:2], 1)
        saving = self.savings.take(np.arange(0, self.savings.size, FACES)[:, None, None, None] + rank)
        saved = alike.take(start + (missing * FACES + rank)) * saving
        with_none_shown = np.einsum("phgr,gr->gph", alike[:, :, self.sizes], self.savings)
        saved += (rank == _ANY_RANK) * with_none_shown[..., None]
        expected: Floats = face_value - saved.sum(0)
        return expected

    def variance(self, grids: Grids) -> Floats:
        """Roughly: that of its lines from a fresh deck, with each card counted once."""
        lines_to_a_card = self.lines.slots.size / len(grids.cards)
        variance: Floats = self.lines.variance.take(grids.lines).sum(0) / lines_to_a_card
        return variance


@lru_cache(maxsize=RULES_REMEMBERED)
def _scorer(variant: Variant) -> _Scorer:
    return _Scorer(variant)


def _out_penalties(options: Options, scores: Floats, variances: Floats) -> Floats:
    """What the seat that is out can expect to pay, taking each score as normal."""
    out = options.before.out[:, None, None, None]
    is_out = (np.arange(scores.shape[-1]) == out) & ((out > 0) | options.goes_out[..., None])
    score, variance = ((part * is_out).sum(-1, keepdims=True) for part in (scores, variances))
    # The half point makes a tie safe.
    leads = (scores - score + 0.5) / np.sqrt(variances + variance + 0.01)
    stays_ahead = np.where(is_out, 1, 0.5 + 0.5 * np.tanh(LOGISTIC / 2 * leads)).prod(-1, keepdims=True)
    penalty = OUT_PENALTY if options.before.variant.out_penalty == "ten" else np.maximum(score, 0)
    penalties: Floats = (is_out * (1 - stays_ahead) * penalty).astype(np.float32)
    return penalties


@cache
def _scores_to_margins(seats: int) -> Floats:
    shares = (1 - seats * np.eye(seats)) / (seats - 1)
    nothing = np.zeros_like(shares)
    return np.block([[shares, nothing], [nothing, shares**2]]).astype(np.float32)
