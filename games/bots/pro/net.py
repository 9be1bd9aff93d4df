"""The net. It predicts how the margins at the end of the hole will differ from the standing now."""

from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.bots.patterns import RULES_REMEMBERED, stakes
from games.bots.pro import face_down
from games.bots.pro.arrays import Floats, Ints, times
from games.bots.pro.features import Features, features
from games.bots.pro.options import Options
from games.bots.pro.standing import standing
from games.bots.pro.tables import net_layout, playing_net
from games.engine.variants import Variant

WEIGHTS = Path(__file__).parent / "weights"
_AT_ONCE = 1000  # options whose first layer fits in the processor's cache


class Net(NamedTuple):
    columns: Floats  # a row for each column in each seat; a general net has none
    by_hand: Floats
    by_option: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    last: Floats
    last_bias: Floats

    def layers(self, seen: Features) -> tuple[Floats, Floats, Floats]:
        first = times(seen.by_option, self.by_option)
        shared = times(seen.by_hand, self.by_hand) + self.first_bias
        for column in seen.own_columns.transpose(3, 0, 1, 2):
            first += self.columns.take(column, axis=0)
        first += shared + self.columns.take(seen.other_columns, axis=0).sum(-2)
        _rectify(first)
        second = _rectify(times(first, self.second) + self.second_bias)
        return first, second, times(second, self.last) + self.last_bias

    def correction(self, seen: Features) -> Floats:
        positions, hands, choices, _ = seen.by_option.shape
        size = _AT_ONCE // (hands * choices)
        batches = (
            Features._make(part[start : start + size] for part in seen) for start in range(0, positions, size)
        )
        return np.concatenate([self.layers(batch)[-1] for batch in batches])


class Judgement(NamedTuple):
    features: Features
    standing: Floats
    outlook: Floats  # at the end of the hole


def assess(options: Options) -> tuple[Features, Floats]:
    """The net's inputs, and the standing that it corrects."""
    if options.before.variant.played_face_down:
        return face_down.assess(options)
    now = standing(options)
    return features(options, now), now


def judge(net: Net, options: Options) -> Judgement:
    seen, now = assess(options)
    return Judgement(seen, now, corrected(net, options, seen, now))


def corrected(net: Net, options: Options, seen: Features, now: Floats) -> Floats:
    variant = options.before.variant
    places, units = outputs(variant, options.before.seats)
    # Face-down cards are still to be guessed at when the last move is made.
    in_doubt = ~options.ends_hole | variant.played_face_down
    outlook: Floats = now + net.correction(seen)[..., places] * units * in_doubt[..., None]
    return outlook


@lru_cache(maxsize=RULES_REMEMBERED)
def outputs(variant: Variant, seats: int) -> tuple[Ints, Floats]:
    """Where each part of an outlook stands among the net's outputs, and what an output of one is worth."""
    layout, unit = net_layout(variant, seats), stakes(variant)
    places = np.array([*layout.places, *(layout.place_count + place for place in layout.places)])
    return places, np.array([unit] * seats + [unit**2] * seats, np.float32)


def weights_file(folder: Path, name: str) -> Path:
    return folder / f"{name}.npz"


def save(net: Net, path: Path) -> None:
    np.savez(
        path, allow_pickle=False, **{name: part.astype(np.float16) for name, part in net._asdict().items()}
    )


def load(path: Path) -> Net:
    with np.load(path, allow_pickle=False) as saved:
        return Net(*(saved[name].astype(np.float32) for name in Net._fields))


def shipped(variant: Variant, seats: int, *, playing: bool = False) -> Net:
    """The one that judges moves, or else the one that Pro plays by."""
    return _shipped(playing_net(variant, seats) if playing else net_layout(variant, seats).net)


def fingerprint() -> str:
    """Changes whenever the shipped weights do."""
    return sha256(b"".join(path.read_bytes() for path in sorted(WEIGHTS.glob("*.npz")))).hexdigest()[:8]


@cache
def _shipped(name: str) -> Net:
    return load(weights_file(WEIGHTS, name))


def _rectify(layer: Floats) -> Floats:
    # numpy compares with a row of zeros twice as fast as with a lone zero.
    return np.maximum(layer, np.zeros(layer.shape[-1], np.float32), out=layer)
