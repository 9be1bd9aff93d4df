"""The net plays holes against itself, and each move becomes a training example."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from games.bots.pro.arrays import Flags, Floats, Ints
from games.bots.pro.features import Features
from games.bots.pro.net import Judgement, Net, judge, outputs
from games.bots.pro.options import (
    TAKEN,
    Options,
    Positions,
    legal_only,
    opening_options,
    reveals,
    turn_options,
)
from games.bots.pro.tables import net_layout
from games.bots.training import table
from games.engine.variants import Variant

LAMBDA = 0.5  # of TD(λ): the share of a later move's error that is handed back to the one before
CHOICE_NOISE = 0.15  # points of noise on each choice, so that nearly best moves get tried
RANDOM_MOVES = 0.03  # the share of moves made at random, so that the net can value bad ones too
MOST_TURNS = 40  # for each seat, after which the net plays no more of a hole


class Examples(NamedTuple):
    features: Features  # one hand and one option for each example
    corrections: Floats  # as the net should give them, with NaN for a place where nobody sits


class Prediction(NamedTuple):
    """The net's inputs and output for one option in each hole."""

    features: Features
    standing: Floats
    outlook: Floats


class _Move(NamedTuple):
    """One move in every hole still in play. Outlooks are counted from the mover."""

    before: Floats  # the outlook with best play
    played: Prediction
    over_reveals: Floats  # the outlook averaged over every card that the move might reveal
    revealed: Prediction  # with the card that it did reveal
    goes_on: Flags
    next_seat: int


def self_play(net: Net, variant: Variant, seats: int, holes: int, rng: Generator) -> Examples:
    positions = table.deal(variant, seats, holes, rng)
    opening = _opening_order(variant, seats, rng)
    steps: list[_Move] = []
    while len(positions.top) and len(steps) < MOST_TURNS * seats:
        if len(steps) < len(opening):
            step, positions = _move(net, opening_options(positions), opening[len(steps)], rng)
        else:
            step, positions = _move(net, turn_options(positions), 1, rng)
        steps.append(step)
    return for_the_net(_examples(steps, seats), variant, seats)


def for_the_net(examples: Examples, variant: Variant, seats: int) -> Examples:
    """With each seat's corrections in its place among the net's outputs."""
    features, corrections = examples
    places, units = outputs(variant, seats)
    wanted = np.full((len(corrections), 2 * net_layout(variant, seats).place_count), np.nan, np.float32)
    wanted[:, places] = corrections / units
    return Examples(features, wanted)


def join(examples: Sequence[Examples]) -> Examples:
    parts = zip(*(example.features for example in examples), strict=True)
    return Examples(
        Features._make(map(np.concatenate, parts)),
        np.concatenate([example.corrections for example in examples]),
    )


def _opening_order(variant: Variant, seats: int, rng: Generator) -> list[int]:
    """How many seats along the next mover sits, after each opening flip. Any seat may lead."""
    if not variant.opening_flips:
        return []
    order = ([0] * (variant.opening_flips - 1) + [1]) * seats
    return [*order[:-1], int(rng.integers(seats))]


def _move(net: Net, options: Options, next_seat: int, rng: Generator) -> tuple[_Move, Positions]:
    judged = judge(net, options)
    before, hand, option = _choose(options, judged.outlook, rng)
    each = np.arange(len(hand))
    unseen = options.unseen[each, hand]
    outcomes, rank = reveals(options, hand, option), table.random_unseen(unseen, rng)
    judged_outcomes = judge(net, outcomes)
    step = _Move(
        before=before,
        played=predicted(judged, hand, option),
        over_reveals=average(judged_outcomes.outlook[:, :, 0], unseen / unseen.sum(-1, keepdims=True)),
        revealed=predicted(judged_outcomes, rank, np.zeros_like(rank)),
        goes_on=~options.ends_hole[each, 0, option],
        next_seat=next_seat,
    )
    return step, table.pass_turn(table.only(table.play(outcomes, rank), step.goes_on), next_seat)


def _choose(options: Options, outlook: Floats, rng: Generator) -> tuple[Floats, Ints, Ints]:
    """The outlook with best play, then the hand and the option that are played."""
    worth = legal_only(options.before.variant, outlook[..., 0])
    each = np.arange(len(worth))
    best = outlook[each[:, None], np.arange(worth.shape[1]), worth.argmax(-1)]
    if options.opening:
        return best[:, 0], np.zeros_like(each), explore(worth[:, 0], rng)
    drawing, taking = average(best[:, :TAKEN], options.before.odds), best[:, TAKEN]
    takes = explore(np.stack([drawing[:, 0], taking[:, 0]], axis=1), rng)
    hand = np.where(takes, TAKEN, table.random_unseen(options.before.unseen, rng))
    return np.where(taking[:, :1] > drawing[:, :1], taking, drawing), hand, explore(worth[each, hand], rng)


def predicted(judged: Judgement, hand: Ints, option: Ints) -> Prediction:
    each, seen = np.arange(len(hand)), judged.features
    features = Features(
        seen.own_columns[each, hand, option, None, None],
        seen.other_columns,
        np.broadcast_to(seen.by_hand, (*seen.by_option.shape[:2], *seen.by_hand.shape[2:]))[each, hand, None],
        seen.by_option[each, hand, option, None, None],
    )
    return Prediction(features, judged.standing[each, hand, option], judged.outlook[each, hand, option])


def average(outlooks: Floats, odds: Floats) -> Floats:
    """Over the ranks that a card may have. How far the margins differ adds to their variance."""
    seats = outlooks.shape[-1] // 2
    mean = (odds[:, None] @ outlooks)[:, 0]
    mean[:, seats:] += (odds[:, None] @ (outlooks - mean[:, None])[..., :seats] ** 2)[:, 0]
    return mean


def explore(worth: Floats, rng: Generator) -> Ints:
    noise = np.where(rng.random((len(worth), 1)) < RANDOM_MOVES, 100, CHOICE_NOISE)
    choices: Ints = (worth + noise * rng.gumbel(size=worth.shape)).argmax(-1)
    return choices


def _examples(steps: Sequence[_Move], seats: int) -> Examples:
    """TD(λ), back from the last move.

    Each drawn or revealed card is averaged over every rank that it might have had,
    so what is handed back is the net's own error, with almost none of the luck.
    """
    examples = []
    error = np.zeros_like(steps[-1].before)
    for following, step in pairwise(reversed(steps)):
        on = step.goes_on
        from_mover = np.roll(np.arange(2 * seats).reshape(2, seats), step.next_seat, axis=1).ravel()
        revealed = (following.before + LAMBDA * error)[:, from_mover]
        played = step.over_reveals[on] + revealed - step.revealed.outlook[on]
        for prediction, target in ((step.revealed, revealed), (step.played, played)):
            examples.append(
                Examples(
                    Features._make(part[on] for part in prediction.features), target - prediction.standing[on]
                )
            )
        error = np.zeros_like(step.before)
        error[on] = played - step.played.outlook[on]
    return join(examples)
