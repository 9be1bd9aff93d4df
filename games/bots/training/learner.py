"""Fits a net to examples by gradient descent."""

import numpy as np
from numpy.random import Generator

from games.bots.pro.arrays import Floats
from games.bots.pro.columns import Columns, columns_of
from games.bots.pro.features import features
from games.bots.pro.net import Net
from games.bots.pro.options import turn_options
from games.bots.pro.standing import standing
from games.bots.training.selfplay import Examples
from games.bots.training.table import deal
from games.engine.variants import Variant

FIRST, SECOND = 128, 32  # units in the hidden layers
MARGIN_UNIT, VARIANCE_UNIT = 2.0, 20.0  # the size of a typical correction
VARIANCE_WEIGHT = 0.1  # the margins matter far more
MOMENTUM, MEMORY = 0.9, 0.995  # Adam's two decay rates


class Learner:
    """Holds the weights while they are trained.

    A column's row of weights is the sum of its own part and a part for each trait that it shares with
    other columns, such as its points. A rare column is then judged well before it has often been met.
    """

    def __init__(self, variant: Variant, seats: int, rng: Generator) -> None:
        options = turn_options(deal(variant, seats, 1, rng))
        sample = features(options, standing(options))
        self.traits = _traits(columns_of(variant.rows))
        self.units = np.repeat(np.array([MARGIN_UNIT, VARIANCE_UNIT], np.float32), seats)
        self.importance = np.repeat(np.array([1, VARIANCE_WEIGHT], np.float32), seats) / self.units

        def random(spread: float, *shape: int) -> Floats:
            return spread * rng.standard_normal(shape, np.float32)

        self.by_trait = random(0.05, seats, self.traits.shape[1], FIRST)
        self.learnt = Net(
            columns=random(0, seats * len(self.traits), FIRST),
            by_hand=random(0.05, sample.by_hand.shape[-1], FIRST),
            by_option=random(0.2, sample.by_option.shape[-1], FIRST),
            first_bias=random(0, FIRST),
            second=random(FIRST**-0.5, FIRST, SECOND),
            second_bias=random(0, SECOND),
            last=random(0.01, SECOND, 2 * seats),
            last_bias=random(0, 2 * seats),
        )
        self.optimisers = [_Adam(part) for part in (self.by_trait, *self.learnt)]

    @property
    def net(self) -> Net:
        learnt = self.learnt
        return learnt._replace(
            columns=learnt.columns + (self.traits @ self.by_trait).reshape(-1, FIRST),
            last=learnt.last * self.units,
            last_bias=learnt.last_bias * self.units,
        )

    def learn(self, examples: Examples, rate: float) -> None:
        for optimiser, gradient in zip(self.optimisers, self.gradients(examples), strict=True):
            optimiser.step(gradient, rate)

    def gradients(self, examples: Examples) -> tuple[Floats, ...]:
        """The gradients of half the mean weighted squared error: the traits', then each part of the net's."""
        first, second, predicted = (layer[:, 0, 0] for layer in self.net.layers(examples.features))
        changed, unchanged, by_hand, by_option = (part[:, 0, 0] for part in examples.features)
        at_last = (predicted - examples.corrections) * self.importance / len(predicted)
        at_second = at_last @ self.learnt.last.T * (second > 0)
        at_first = at_second @ self.learnt.second.T * (first > 0)
        uses = np.zeros((len(predicted), len(self.learnt.columns)), np.float32)
        for column in (*changed.T, *unchanged.T):
            uses[np.arange(len(predicted)), column] += 1
        at_columns = uses.T @ at_first
        return (
            self.traits.T @ at_columns.reshape(-1, len(self.traits), FIRST),
            at_columns,
            by_hand.T @ at_first,
            by_option.T @ at_first,
            at_first.sum(0),
            first.T @ at_second,
            at_second.sum(0),
            second.T @ at_last,
            at_last.sum(0),
        )


class _Adam:
    def __init__(self, weights: Floats) -> None:
        self.weights = weights
        self.mean, self.square = np.zeros_like(weights), np.zeros_like(weights)

    def step(self, gradient: Floats, rate: float) -> None:
        # The small constant keeps the mean of an unused row clear of subnormal numbers, which are slow.
        gradient = gradient + 1e-12
        self.mean += (1 - MOMENTUM) * (gradient - self.mean)
        self.square += (1 - MEMORY) * (gradient * gradient - self.square)
        self.weights -= rate * self.mean / (np.sqrt(self.square) + 1e-4)


def _traits(columns: Columns) -> Floats:
    return np.hstack(
        [
            columns.copies,
            columns.usefulness.reshape(len(columns), -1),
            columns.unknown[:, None] == np.arange(len(columns.digits) + 1),
            columns.usefulness[:, 0].sum(-1, keepdims=True),
            columns.shown_points[:, None] / 10,
            columns.variance[:, None] / 20,
        ],
        dtype=np.float32,
    )
