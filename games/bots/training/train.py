"""The training run: rounds of self-play, each followed by some learning."""

from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np

from games.bots.pro.features import Features
from games.bots.pro.net import Net
from games.bots.pro.tables import OWN_NETS, PLAYING
from games.bots.training import face_down, selfplay
from games.bots.training.learner import Learner
from games.bots.training.rule_sets import training_table
from games.bots.training.selfplay import Examples

GRIDS_PER_ROUND = 144  # all under one set of rules
EXAMPLES_KEPT = 300_000  # the latest examples, which are still learnt from
BATCH = 512
# How often an example is learnt on average, and the learning rate, which falls to nothing by the end:
# for the net of one table, for a net that serves many, and for one whose targets hidden cards make noisy.
OWN_SCHEDULE, GENERAL_SCHEDULE, FACE_DOWN_SCHEDULE = (4, 0.0015), (12, 0.002), (7, 0.002)


def train(net: str, holes: int, seed: int, progress: Callable[[int], object]) -> Net:
    rng, tables = np.random.default_rng(seed), Random(seed)
    variant, seats = training_table(net, tables)
    learner = Learner(variant, seats, rng)
    if variant.played_face_down:
        self_play = partial(face_down.self_play, against_habits=net.endswith(PLAYING))
        repeats, rate = FACE_DOWN_SCHEDULE
    else:
        self_play = partial(selfplay.self_play)
        repeats, rate = OWN_SCHEDULE if net in OWN_NETS.values() else GENERAL_SCHEDULE
    memory, played = _Memory(), 0
    while played < holes:
        variant, seats = training_table(net, tables)
        now = min(GRIDS_PER_ROUND // seats, holes - played)
        examples = self_play(learner.net, variant, seats, now, rng)
        memory.add(examples)
        for _ in range(max(1, repeats * len(examples.corrections) // BATCH)):
            learner.learn(memory.sample(rng), rate * (1 - played / holes))
        played += now
        progress(now)
    return learner.net


class _Memory:
    def __init__(self) -> None:
        self.parts: list[np.ndarray] = []
        self.added = 0

    def add(self, examples: Examples) -> None:
        new = (*examples.features, examples.corrections)
        self.parts = self.parts or [np.empty((EXAMPLES_KEPT, *part.shape[1:]), part.dtype) for part in new]
        rows = (self.added + np.arange(len(examples.corrections))) % EXAMPLES_KEPT
        for part, more in zip(self.parts, new, strict=True):
            part[rows] = more
        self.added += len(rows)

    def sample(self, rng: np.random.Generator) -> Examples:
        rows = rng.integers(min(self.added, EXAMPLES_KEPT), size=BATCH)
        *features, corrections = (part[rows] for part in self.parts)
        return Examples(Features._make(features), corrections)
