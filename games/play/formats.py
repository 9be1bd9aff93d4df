"""The kinds of match that can be played."""

from typing import NamedTuple

from games.bots.levels import Level
from games.engine.variants import VARIANTS

VARIANT_CHOICES = [(variant.key, variant.name) for variant in VARIANTS.values()]
LEVEL_CHOICES = [(level.value, level.title()) for level in Level]


class Format(NamedTuple):
    """What makes two matches alike."""

    variant: str
    level: str
    length: int
    opponents: int

    @property
    def terms(self) -> str:
        holes = "quick round" if self.length == 1 else f"{self.length} holes"
        return f"{holes}, {self.opponents} {self.level.title()} opponent{'s' * (self.opponents > 1)}"

    def __str__(self) -> str:
        return f"{VARIANTS[self.variant].name}, {self.terms}"
