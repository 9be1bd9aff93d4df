"""Plays holes against itself, and works out what the net should have said of each move it made."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from games.bots.pro.arrays import Flags, Floats, Ints
from games.bots.pro.features import Features
from games.bots.pro.net import Net, judge
from games.bots.pro.options import TAKEN, Options, legal_only, opening_options, turn_options
from games.bots.training import table
from games.engine.variants import Variant

LAMBDA = 0.7
WOBBLE = 0.15  # strokes of noise on each choice, so that close seconds get tried
BLUNDERS = 0.03  # the share of moves made at random, so that the review can price bad ones too
LONGEST = 40  # rounds, after which a hole is dropped


class Lessons(NamedTuple):
    features: Features  # one hand and one option for each lesson
    corrections: Floats


class _Step(NamedTuple):
    """One move in every hole still in play. Outlooks are counted from the mover."""

    before: Floats  # the outlook with best play, once the last move's card was revealed
    standing_before: Floats
    after: Floats  # the outlook of the option played
    standing_after: Floats
    features: Features
    goes_on: Flags
    next_seat: int


def self_play(net: Net, variant: Variant, seats: int, holes: int, rng: Generator) -> Lessons:
    positions = table.deal(variant, seats, holes, rng)
    # Steps from each opening flip to the next mover. After the last, any seat may lead.
    opening = [int(flip == variant.opening_flips) for flip in range(1, variant.opening_flips + 1)] * seats
    opening[-1:] = [int(rng.integers(seats))] if opening else []
    steps: list[_Step] = []
    for move in count():
        if not len(positions.top) or move == LONGEST * seats:
            break
        options = opening_options(positions) if move < len(opening) else turn_options(positions)
        step, hand, option = _choose(net, options, opening[move] if options.opening else 1, rng)
        steps.append(step)
        revealed = table.any_unseen(options.unseen[np.arange(len(hand)), hand], rng)
        positions = table.play(options, hand, option, revealed)
        positions = table.pass_turn(table.only(positions, step.goes_on), step.next_seat)
    return _lessons(steps, seats)


def join(lessons: Sequence[Lessons]) -> Lessons:
    parts = zip(*(lesson.features for lesson in lessons), strict=True)
    return Lessons(
        Features._make(map(np.concatenate, parts)), np.concatenate([lesson.corrections for lesson in lessons])
    )


def _choose(net: Net, options: Options, next_seat: int, rng: Generator) -> tuple[_Step, Ints, Ints]:
    seen, standing, outlook = judge(net, options)
    worth = legal_only(options.before.variant, outlook[..., 0])
    each = np.arange(len(worth))
    best = outlook[each[:, None], np.arange(worth.shape[1]), worth.argmax(-1)]
    if options.opening:
        before, hand = best[:, 0], np.zeros_like(each)
    else:
        drawing, taking = _average(best[:, :TAKEN], options.before.odds), best[:, TAKEN]
        before = np.where(taking[:, :1] > drawing[:, :1], taking, drawing)
        takes = _explore(np.stack([drawing[:, 0], taking[:, 0]], axis=1), rng)
        hand = np.where(takes, TAKEN, table.any_unseen(options.before.unseen, rng))
    option = _explore(worth[each, hand], rng)
    played = Features(
        seen.changed[each, hand, option, None, None],
        seen.unchanged[each, 0, option, None, None],
        seen.by_hand[each, hand, 0, None, None],
        seen.by_option[each, hand, option, None, None],
    )
    step = _Step(
        before=before,
        standing_before=standing[:, -1, -1],  # nothing drawn and nothing swapped
        after=outlook[each, hand, option],
        standing_after=standing[each, hand, option],
        features=played,
        goes_on=~options.ends_hole[each, 0, option],
        next_seat=next_seat,
    )
    return step, hand, option


def _average(outlooks: Floats, odds: Floats) -> Floats:
    """Over the ranks that may be drawn. How far the margins differ adds to their variance."""
    seats = outlooks.shape[-1] // 2
    mean = (odds[:, None] @ outlooks)[:, 0]
    mean[:, seats:] += (odds[:, None] @ (outlooks - mean[:, None])[..., :seats] ** 2)[:, 0]
    return mean


def _explore(worth: Floats, rng: Generator) -> Ints:
    noise = np.where(rng.random((len(worth), 1)) < BLUNDERS, 100, WOBBLE)
    choices: Ints = (worth + noise * rng.gumbel(size=worth.shape)).argmax(-1)
    return choices


def _lessons(steps: Sequence[_Step], seats: int) -> Lessons:
    """TD(λ), back from the last move, with nearly all of the luck left out.

    A draw is averaged over every rank, and a revealed card moves the standing as much as
    the outlook, so neither makes much noise in the difference between the two.
    """
    lessons = []
    following = steps[-1]
    error = np.zeros_like(following.after)
    for step in reversed(steps[:-1]):
        on = step.goes_on
        turned = np.roll(np.arange(2 * seats).reshape(2, seats), step.next_seat, axis=1).ravel()
        reached, standing = following.before[:, turned], following.standing_before[:, turned]
        correction = reached - standing + LAMBDA * error[:, turned]
        swing, plain_swing = reached - step.after[on], standing - step.standing_after[on]
        correction[:, seats:] += (swing**2 - plain_swing**2)[:, :seats]
        lessons.append(Lessons(Features._make(part[on] for part in step.features), correction))
        error = np.zeros_like(step.after)
        error[on] = correction - (step.after - step.standing_after)[on]
        following = step
    return join(lessons)
