"""The formats that a match can be played in, and the options that choose one."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from games.bots.levels import Level
from games.engine.variants import VARIANTS, Variant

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
        return describe_terms(self.length, self.opponents, self.level)

    @property
    def query_string(self) -> str:
        return urlencode({"variant": self.variant, **write_options(self)})

    def __str__(self) -> str:
        return f"{VARIANTS[self.variant].name}, {self.terms}"


def describe_terms(length: int, opponents: int, level: str = "") -> str:
    holes = "quick round" if length == 1 else f"{length} holes"
    against = f"{level.title()} opponent".strip() + "s" * (opponents > 1)
    return f"{holes}, {opponents} {against}"


def default_format(variant: Variant) -> Format:
    return Format(variant.key, Level.CLUB.value, variant.lengths[0], variant.seat_counts[0] - 1)


def read_options(variant: Variant, options: Mapping[str, str]) -> Format:
    """From a form's cleaned data. An option that is missing or empty takes its default."""
    default = default_format(variant)
    return Format(
        variant=variant.key,
        level=options.get("level") or default.level,
        length=int(options.get("holes") or default.length),
        opponents=int(options.get("opponents") or default.opponents),
    )


def write_options(chosen: Format) -> dict[str, str]:
    return {"level": chosen.level, "holes": str(chosen.length), "opponents": str(chosen.opponents)}


def opponent_choices(variant: Variant) -> list[tuple[int, str]]:
    return [(seats - 1, str(seats - 1)) for seats in variant.seat_counts]
