from collections.abc import Mapping
from typing import Any

from django import forms

from games.bots.levels import Level
from games.engine.variants import Variant
from games.play.formats import LEVEL_CHOICES, Format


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


class StartForm(forms.Form):
    """The options of one game. One left out takes its default."""

    def __init__(self, variant: Variant, remembered: Format, data: Any = None) -> None:
        super().__init__(data, initial=write_options(remembered))
        self.variant = variant
        self._offer("opponents", opponent_choices(variant))
        self._offer(
            "holes", [(length, str(length) if length > 1 else "Quick round") for length in variant.lengths]
        )
        self._offer("level", LEVEL_CHOICES)

    def _offer(self, name: str, choices: list[tuple[Any, str]]) -> None:
        *others, last = (str(value) for value, _ in choices)
        allowed = f"{', '.join(others)} or {last}" if others else last
        self.fields[name] = forms.ChoiceField(
            choices=choices,
            required=False,
            widget=forms.RadioSelect,
            error_messages={"invalid_choice": f"The option “{name}” must be {allowed}."},
        )

    def chosen(self) -> Format:
        return read_options(self.variant, self.cleaned_data)
