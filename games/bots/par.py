"""Each game's par for a hole, and the scores that beat it."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from games.engine.variants import VARIANTS, Variant

SCORING_RULES = ("rank_points", "jokers", "lines", "minus_keeps", "four_bonus", "out_penalty")


class Feat(StrEnum):
    BIRDIE = "birdie"
    EAGLE = "eagle"


class Par(NamedTuple):
    score: int  # anything under it is a birdie
    eagle: int  # or less

    @property
    def birdie(self) -> int:
        """Or less."""
        return self.score - 1


# Club has a birdie on one hole in 5, and an eagle on one in 25: see `tests.benchmarks.good_scores --par`.
PARS = {"four": Par(7, 3), "six": Par(2, -2), "eight": Par(2, -7), "nine": Par(14, 4)}


def par_of(variant: Variant) -> Par | None:
    """House rules that change the scoring have none, since nothing was measured for them."""
    usual = VARIANTS[variant.key]
    alike = all(getattr(variant, rule) == getattr(usual, rule) for rule in SCORING_RULES)
    return PARS[variant.key] if alike else None


def feat_of(par: Par | None, score: int | None) -> Feat | None:
    if par is None or score is None or score >= par.score:
        return None
    return Feat.EAGLE if score <= par.eagle else Feat.BIRDIE


def count_feats(par: Par | None, scores: Iterable[int]) -> Counter[Feat]:
    return Counter(filter(None, (feat_of(par, score) for score in scores)))
