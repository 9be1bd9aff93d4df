"""The formats that a match can be played in, and the options that choose one."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.bots.levels import Level
from games.engine.house_rules import read_house_rules, write_house_rules
from games.engine.variants import VARIANTS, Variant
from games.words.matches import GAME_NAMES, SHORT_LEVEL_NAMES, describe_terms, game_name

VARIANT_CHOICES = list(GAME_NAMES.items())
LEVEL_CHOICES = list(SHORT_LEVEL_NAMES.items())


class Format(NamedTuple):
    """What makes two matches alike."""

    variant: str
    level: str
    length: int
    opponents: int
    house_rules: str = ""  # as `write_house_rules` writes them

    @property
    def rules(self) -> Variant:
        return stored_rules(self.variant, self.house_rules)

    @property
    def ranked(self) -> bool:
        """Whether the leaderboard has boards for it."""
        game = VARIANTS[self.variant]
        usual = self.length in game.ranked_lengths and self.opponents in ranked_opponents(game)
        return usual and not self.house_rules

    @property
    def terms(self) -> str:
        return describe_terms(self.rules, self.length, self.opponents, self.level)

    def for_exactly(self, holes: int) -> "Format":
        """The same game over this many holes, with no target to end it sooner."""
        return self._replace(length=holes, house_rules=write_house_rules(replace(self.rules, target=None)))

    def __str__(self) -> str:
        return _("%(game)s, %(terms)s") % {"game": game_name(self.rules), "terms": self.terms}


@lru_cache(maxsize=256)
def stored_rules(variant: str, house_rules: str) -> Variant:
    return read_house_rules(VARIANTS[variant], house_rules)


def default_format(variant: Variant) -> Format:
    return Format(variant.key, Level.CLUB.value, variant.ranked_lengths[0], 1, write_house_rules(variant))


def read_options(variant: Variant, options: Mapping[str, str]) -> Format:
    """From a form's cleaned data. An option that is missing or empty takes its default."""
    default = default_format(variant)
    return default._replace(
        level=options.get("level") or default.level,
        length=int(options.get("holes") or default.length),
        opponents=int(options.get("opponents") or default.opponents),
    )


def write_options(chosen: Format) -> dict[str, str]:
    """All but the house rules."""
    return {"level": chosen.level, "holes": str(chosen.length), "opponents": str(chosen.opponents)}


def ranked_opponents(variant: Variant) -> list[int]:
    return [seats - 1 for seats in variant.ranked_seats]
