from typing import Any

from django import forms

from games.bots.levels import Level
from games.engine.variants import Variant
from games.play.models import LEVEL_CHOICES, Format


def default_format(variant: Variant) -> Format:
    return Format(variant.key, Level.CLUB.value, variant.lengths[0], variant.seat_counts[0] - 1)


class StartForm(forms.Form):
    """The options of one game. One left out takes its default."""

    def __init__(self, variant: Variant, remembered: Format, data: Any = None) -> None:
        initial = {"opponents": remembered.opponents, "holes": remembered.length, "level": remembered.level}
        super().__init__(data, initial=initial)
        self.variant = variant
        self._offer("opponents", [(seats - 1, str(seats - 1)) for seats in variant.seat_counts])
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
        given, default = self.cleaned_data, default_format(self.variant)
        return Format(
            variant=default.variant,
            level=given["level"] or default.level,
            length=int(given["holes"] or default.length),
            opponents=int(given["opponents"] or default.opponents),
        )
