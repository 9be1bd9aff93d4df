"""The start screen: a game's options, and its house rules."""

import json
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django import forms
from django.forms import BoundField

from games.engine.cards import ALL_RANKS, RANK_NAMES
from games.engine.house_rules import (
    RULES,
    HouseRuleError,
    choices,
    read_house_rules,
    rules_for,
    setting,
    with_house_rules,
)
from games.engine.variants import LENGTHS, SEATS, Variant
from games.play.formats import LEVEL_CHOICES, Format, read_options, write_options
from games.play.models.kept_rules import LONGEST_SET_NAME
from games.table.drawing import signed
from games.table.rule_words import PLAY_WORDS, RULE_WORDS, SCORING_WORDS, RuleWords, listed

OTHER = "other"
_USUAL_HOLES = [("9", "9"), ("18", "18"), ("1", "Quick round"), (OTHER, "Other")]
_POINTS = "points_"  # with a rank, the name of a field


def _whole_number(option: str, allowed: range, widget: forms.Widget) -> forms.IntegerField:
    message = f"The option “{option}” must be a whole number from {allowed[0]} to {allowed[-1]}."
    return forms.IntegerField(
        min_value=allowed[0],
        max_value=allowed[-1],
        required=False,
        widget=widget,
        error_messages=dict.fromkeys(("invalid", "min_value", "max_value"), message),
    )


class OptionsForm(forms.Form):
    """An option left out takes its default."""

    opponents = _whole_number(
        "opponents",
        range(SEATS.start - 1, SEATS.stop - 1),
        forms.RadioSelect(choices=[(seats - 1, seats - 1) for seats in SEATS]),
    )
    holes = _whole_number("holes", LENGTHS, forms.RadioSelect(choices=_USUAL_HOLES))
    level = forms.ChoiceField(
        choices=LEVEL_CHOICES,
        required=False,
        widget=forms.RadioSelect,
        error_messages={
            "invalid_choice": f"The option “level” must be {listed([key for key, _ in LEVEL_CHOICES], 'or')}."
        },
    )

    def __init__(self, given: Mapping[str, str]) -> None:
        options = dict(given.items())
        if options.get("holes") == OTHER:
            options["holes"] = options.get("other_holes", OTHER)
        super().__init__(options)

    def chosen(self, rules: Variant) -> Format:
        """A bad option takes its default here, and is reported in `errors`."""
        self.is_valid()
        return read_options(rules, self.cleaned_data)

    @classmethod
    def showing(cls, chosen: Format) -> forms.Form:
        """Unbound, with a list of every length for when the choice is Other."""
        shown = write_options(chosen)
        holes = shown["holes"] if shown["holes"] in dict(_USUAL_HOLES) else OTHER
        form = forms.Form(initial=shown | {"holes": holes, "other_holes": shown["holes"]})
        form.fields |= cls.base_fields
        form.fields["other_holes"] = forms.ChoiceField(
            label="How many holes", choices=[(length, length) for length in LENGTHS], required=False
        )
        return form


def read_rules(game: Variant, given: Mapping[str, str]) -> tuple[Variant, list[str]]:
    """From `rules` as JSON, or else from a field for each rule. A bad one is named, and the rest are kept."""
    if given.get("rules"):
        try:
            return read_house_rules(game, given["rules"]), []
        except HouseRuleError as fault:
            return game, [f"Those house rules cannot be played: {fault}."]
    rules, faults = game, []
    for field, text in given.items():
        name = "points" if field.startswith(_POINTS) else field
        if name in RULES:
            value = {field.removeprefix(_POINTS): _typed(text)} if field != name else _typed(text)
            try:
                rules = with_house_rules(rules, {name: value})
            except HouseRuleError as fault:
                faults.append(_in_plain_words(name, fault))
    return rules, faults


def names_rules(given: Mapping[str, str]) -> bool:
    return any(field == "rules" or field in RULES or field.startswith(_POINTS) for field in given)


def _typed(text: str) -> object:
    """A field holds true, false, a whole number, some words or nothing."""
    with suppress(ValueError):
        return int(text)
    return {"true": True, "false": False, "": None}.get(text.strip(), text)


def _in_plain_words(name: str, fault: HouseRuleError) -> str:
    return f"Check the house rule “{RULE_WORDS[name].question}”: {str(fault).replace('null', 'nothing')}."


class RulesForm(forms.Form):
    """Shows a field for each house rule of a game. `read_rules` reads them."""

    def __init__(self, rules: Variant, given: Mapping[str, str]) -> None:
        """A number that was typed in is shown as it was `given`, so that a wrong one can be mended."""
        super().__init__(label_suffix="", use_required_attribute=False)
        for name in rules_for(rules):
            if name == "points":
                for rank in ALL_RANKS:
                    self.fields[_POINTS + rank] = _menu(
                        name, RANK_NAMES[rank].title(), rules.rank_points[rank]
                    )
            else:
                self.fields[name] = _rule_field(name, setting(rules, name))
                if isinstance(self.fields[name], forms.IntegerField) and name in given:
                    self.initial[name] = given[name]

    def scoring(self) -> list[tuple[str, list[BoundField]]]:
        return self._by_rule(SCORING_WORDS)

    def play(self) -> list[tuple[str, list[BoundField]]]:
        return self._by_rule(PLAY_WORDS)

    def _by_rule(self, rules: Mapping[str, RuleWords]) -> list[tuple[str, list[BoundField]]]:
        """Each rule's question, with its fields. Only `points` has several."""
        found = [
            (words.question, [each for each in self if each.name.startswith(name)])
            for name, words in rules.items()
        ]
        return [(question, fields) for question, fields in found if fields]


def _rule_field(name: str, value: Any) -> forms.Field:
    words = RULE_WORDS[name]
    field: forms.Field
    if words.values:
        offered = [(_untyped(each), meaning.choice) for each, meaning in words.values.items()]
        field = forms.ChoiceField(choices=offered, widget=forms.RadioSelect, initial=_untyped(value))
    elif None in choices(name):
        numbers = [each for each in choices(name) if isinstance(each, int)]
        field = forms.IntegerField(min_value=min(numbers), max_value=max(numbers), initial=value)
    else:
        field = _menu(name, "", value)
    field.label, field.help_text = words.question, words.note
    return field


def _menu(name: str, label: str, value: int) -> forms.Field:
    """A phone's number pad has no minus sign, so numbers are picked from a list."""
    numbers = [each for each in choices(name) if isinstance(each, int)]
    return forms.ChoiceField(label=label, choices=[(each, signed(each)) for each in numbers], initial=value)


def _untyped(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


class SetNameForm(forms.Form):
    set_name = forms.CharField(
        max_length=LONGEST_SET_NAME,
        error_messages={
            "required": "Give these rules a name, to keep them.",
            "max_length": f"A name for a set of rules can have up to {LONGEST_SET_NAME} characters.",
        },
    )

    def __init__(self, given: Mapping[str, str]) -> None:
        typed = unicodedata.normalize("NFC", given.get("set_name", ""))
        super().__init__({"set_name": " ".join(typed.split())})
