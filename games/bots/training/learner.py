"""Fits a net to examples by gradient descent."""

import numpy as np
from numpy.random import Generator

from games.bots.pro.arrays import DOWN, Floats
from games.bots.pro.features import Features, column_rows
from games.bots.pro.lines import line_tables
from games.bots.pro.net import Net, assess
from games.bots.pro.options import positions_of, turn_options
from games.bots.pro.tables import net_layout
from games.bots.training import table
from games.bots.training.selfplay import Examples
from games.engine.hole import deal
from games.engine.variants import Variant
from games.engine.view import view

OWN_LAYERS, GENERAL_LAYERS = (128, 32), (192, 48)  # units in the hidden layers
MARGIN_UNIT, VARIANCE_UNIT = 2.0, 20.0  # the size of a typical correction
VARIANCE_WEIGHT = 0.1  # the margins matter far more
MEAN_DECAY, SQUARE_DECAY = 0.9, 0.995  # Adam's two decay rates


class Learner:
    """Holds the weights while they are trained.

    In a table's own net, a column's row of weights is the sum of its own part and a part for each trait that
    it shares with other columns, such as its points. A rare column is then judged well from the start.
    """

    def __init__(self, variant: Variant, seats: int, rng: Generator) -> None:
        sample, layout = _sample(variant, seats, rng), net_layout(variant, seats)
        first, second = GENERAL_LAYERS if layout.general and not variant.played_face_down else OWN_LAYERS
        self.traits = np.zeros((0, 0), np.float32) if layout.general else _column_traits(variant)
        self.units = np.repeat(np.array([MARGIN_UNIT, VARIANCE_UNIT], np.float32), layout.place_count)
        self.importance = (
            np.repeat(np.array([1, VARIANCE_WEIGHT], np.float32), layout.place_count) / self.units
        )

        def random(spread: float, *shape: int) -> Floats:
            return spread * rng.standard_normal(shape, np.float32)

        self.by_trait = random(0.05, seats, self.traits.shape[1], first)
        self.learnt = Net(
            columns=random(0, seats * len(self.traits), first),
            by_hand=random(0.05, sample.by_hand.shape[-1], first),
            by_option=random(0.1 if layout.general else 0.2, sample.by_option.shape[-1], first),
            first_bias=random(0, first),
            second=random(first**-0.5, first, second),
            second_bias=random(0, second),
            last=random(0.01, second, len(self.units)),
            last_bias=random(0, len(self.units)),
        )
        self.optimisers = [_Adam(part) for part in (self.by_trait, *self.learnt)]

    @property
    def net(self) -> Net:
        learnt = self.learnt
        return learnt._replace(
            columns=learnt.columns + (self.traits @ self.by_trait).reshape(learnt.columns.shape),
            last=learnt.last * self.units,
            last_bias=learnt.last_bias * self.units,
        )

    def learn(self, examples: Examples, rate: float) -> None:
        for optimiser, gradient in zip(self.optimisers, self.gradients(examples), strict=True):
            optimiser.step(gradient, rate)

    def gradients(self, examples: Examples) -> tuple[Floats, ...]:
        """The gradients of half the mean weighted squared error: the traits', then each part of the net's."""
        first, second, predicted = (layer[:, 0, 0] for layer in self.net.layers(examples.features))
        own_columns, other_columns, by_hand, by_option = (part[:, 0, 0] for part in examples.features)
        at_last = np.nan_to_num(predicted - examples.corrections) * self.importance / len(predicted)
        at_second = at_last @ self.learnt.last.T * (second > 0)
        at_first = at_second @ self.learnt.second.T * (first > 0)
        uses = np.zeros((len(predicted), len(self.learnt.columns)), np.float32)
        for column in (*own_columns.T, *other_columns.T):
            uses[np.arange(len(predicted)), column] += 1
        at_columns = uses.T @ at_first
        return (
            self.traits.T @ at_columns.reshape(len(self.by_trait), len(self.traits), first.shape[1]),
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
        self.mean += (1 - MEAN_DECAY) * (gradient - self.mean)
        self.square += (1 - SQUARE_DECAY) * (gradient * gradient - self.square)
        self.weights -= rate * self.mean / (np.sqrt(self.square) + 1e-4)


def _sample(variant: Variant, seats: int, rng: Generator) -> Features:
    """Any inputs at all, to size the net by."""
    if variant.played_face_down:
        positions = positions_of([view(deal(variant, seats, 1, variant.deck_for(seats)), 0)])
    else:
        positions = table.deal(variant, seats, 1, rng)
    return assess(turn_options(positions))[0]


def _column_traits(variant: Variant) -> Floats:
    lines = line_tables(variant)
    shown = lines.copies[:, :DOWN]
    traits = np.hstack(
        [
            lines.copies,
            lines.usefulness.reshape(len(shown), -1),
            shown.sum(1, keepdims=True) == np.arange(variant.rows + 1),
            lines.usefulness[:, 0].sum(-1, keepdims=True),
            shown @ lines.points[:, None] / 10,
            lines.variance[:, None] / 20,
        ],
        dtype=np.float32,
    )
    return traits[column_rows(variant) >= 0]
