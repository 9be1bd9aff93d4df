"""The net. It predicts how the margins at the end of the hole will differ from the standing now."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.bots.pro.arrays import Floats, times
from games.bots.pro.features import Features, features
from games.bots.pro.options import Options
from games.bots.pro.standing import standing
from games.engine.variants import Variant

WEIGHTS = Path(__file__).parent / "weights"
_AT_ONCE = 8  # positions whose first layer fits in the processor's cache


class Net(NamedTuple):
    columns: Floats  # a row for each column in each seat
    by_hand: Floats
    by_option: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    last: Floats
    last_bias: Floats

    def layers(self, seen: Features) -> tuple[Floats, Floats, Floats]:
        first = times(seen.by_option, self.by_option)
        first += self.columns.take(seen.changed[..., 0], axis=0)
        first += self.columns.take(seen.unchanged, axis=0).sum(-2)
        first += times(seen.by_hand, self.by_hand) + self.first_bias
        _rectify(first)
        second = _rectify(times(first, self.second) + self.second_bias)
        return first, second, times(second, self.last) + self.last_bias

    def correction(self, seen: Features) -> Floats:
        batches = (
            Features._make(part[start : start + _AT_ONCE] for part in seen)
            for start in range(0, len(seen.changed), _AT_ONCE)
        )
        return np.concatenate([self.layers(batch)[-1] for batch in batches])


class Judgement(NamedTuple):
    features: Features
    standing: Floats
    outlook: Floats  # at the end of the hole


def judge(net: Net, options: Options) -> Judgement:
    now = standing(options)
    seen = features(options, now)
    return Judgement(seen, now, now + net.correction(seen) * ~options.ends_hole[..., None])


def weights_name(variant: Variant, seats: int) -> str:
    return f"{variant.key}-{seats}.npz"


def save(net: Net, path: Path) -> None:
    np.savez(
        path, allow_pickle=False, **{name: part.astype(np.float16) for name, part in net._asdict().items()}
    )


def load(path: Path) -> Net:
    with np.load(path, allow_pickle=False) as saved:
        return Net(*(saved[name].astype(np.float32) for name in Net._fields))


@cache
def shipped(variant: Variant, seats: int) -> Net:
    return load(WEIGHTS / weights_name(variant, seats))


def fingerprint() -> str:
    """Changes whenever the shipped weights do."""
    return sha256(b"".join(path.read_bytes() for path in sorted(WEIGHTS.glob("*.npz")))).hexdigest()[:8]


def _rectify(layer: Floats) -> Floats:
    # numpy compares with a row of zeros twice as fast as with a lone zero.
    return np.maximum(layer, np.zeros(layer.shape[-1], np.float32), out=layer)
