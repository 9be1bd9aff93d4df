"""The training run: rounds of self-play, each followed by some learning."""

from collections import deque
from collections.abc import Callable

import numpy as np

from games.bots.pro.features import Features
from games.bots.pro.net import Net
from games.bots.training.learner import Learner
from games.bots.training.selfplay import Examples, join, self_play
from games.engine.variants import Variant

ROUND = 200  # holes
ROUNDS_KEPT = 16  # whose examples are still learnt from
BATCH = 512
REPEATS = 4  # how often an example is learnt, on average
RATE = 0.0015  # falls to nothing by the end


def train(variant: Variant, seats: int, holes: int, seed: int, progress: Callable[[int], object]) -> Net:
    rng = np.random.default_rng(seed)
    learner = Learner(variant, seats, rng)
    recent: deque[Examples] = deque(maxlen=ROUNDS_KEPT)
    for played in range(0, holes, ROUND):
        now = min(ROUND, holes - played)
        recent.append(self_play(learner.net, variant, seats, now, rng))
        features, corrections = join(recent)
        batches = max(1, REPEATS * len(recent[-1].corrections) // BATCH)
        for batch in rng.integers(len(corrections), size=(batches, BATCH)):
            examples = Examples(Features._make(part[batch] for part in features), corrections[batch])
            learner.learn(examples, RATE * (1 - played / holes))
        progress(now)
    return learner.net
