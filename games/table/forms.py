from typing import Any

from django import forms

from games.engine.variants import Variant
from games.play.formats import LEVEL_CHOICES, Format, opponent_choices, read_options, write_options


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
