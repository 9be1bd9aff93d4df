"""House rules on the start screen: a field for each, read back by the engine, and a name for the set."""

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

from django import forms
from django.forms import BoundField

from games.engine.cards import ALL_RANKS
from games.engine.house_rules import (
    RULES,
    HouseRuleError,
    choices,
    read_house_rules,
    rules_for,
    setting,
    with_house_rules,
)
from games.engine.variants import Variant
from games.lobby.widgets import NumberSelect
from games.play.models.kept_rules import LONGEST_SET_NAME
from games.words.names import tidy, validate_visible
from games.words.phrases import signed
from games.words.ranks import rank_heading
from games.words.rules import PLAY_WORDS, RULE_WORDS, SCORING_WORDS, RuleWords

_POINTS = "points_"  # with a rank, the name of a field


def read_rules(game: Variant, given: Mapping[str, str]) -> tuple[Variant, list[str]]:
    """From `rules` as JSON, then from a field for each rule. A bad one is named, and the rest are kept."""
    rules, faults = game, []
    try:
        rules = read_house_rules(game, given.get("rules", ""))
    except HouseRuleError as fault:
        faults.append(f"Those house rules cannot be played: {fault}.")
    for field, text in given.items():
        if (name := _rule_of(field)) in RULES:
            typed = _typed(name, text)
            value = typed if field == name else {field.removeprefix(_POINTS): typed}
            try:
                rules = with_house_rules(rules, {name: value})
            except HouseRuleError as fault:
                faults.append(_in_plain_words(name, fault))
    return rules, faults


def names_rules(given: Mapping[str, str]) -> bool:
    return any(field == "rules" or _rule_of(field) in RULES for field in given)


def _rule_of(field: str) -> str:
    return "points" if field.startswith(_POINTS) else field


def _typed(name: str, text: str) -> object:
    """A field holds true, false, a whole number, some words or, where the rule allows it, nothing."""
    with suppress(ValueError):
        return int(text)
    if not text.strip() and None in choices(name):
        return None
    return {"true": True, "false": False}.get(text.strip(), text)


def _in_plain_words(name: str, fault: HouseRuleError) -> str:
    # In a form the question names the rule, and JSON's null is an empty box.
    reason = str(fault).removeprefix(f"'{name}' for ").replace(f"'{name}'", "it", 1)
    reason = reason.replace("takes null or", "takes", 1)
    return f"Check the house rule “{RULE_WORDS[name].question}”: {reason}."


class RulesForm(forms.Form):
    """Shows a field for each house rule of a game. `read_rules` reads them."""

    def __init__(self, rules: Variant, given: Mapping[str, str], left_out: Collection[str] = ()) -> None:
        """A number that was typed in is shown as it was `given`, so that a wrong one can be mended."""
        super().__init__(label_suffix="", use_required_attribute=False)
        for name in (name for name in rules_for(rules) if name not in left_out):
            if name == "points":
                for rank in ALL_RANKS:
                    self.fields[_POINTS + rank] = _menu(name, rank_heading(rank), rules.rank_points[rank])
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
            (str(words.question), [each for each in self if _rule_of(each.name) == name])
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
    field.label, field.help_text = str(words.question), str(words.note)
    return field


def _menu(name: str, label: str, value: int) -> forms.Field:
    """A phone's number pad has no minus sign, so numbers are picked from a list."""
    numbers = [each for each in choices(name) if isinstance(each, int)]
    offered = [(each, signed(each)) for each in numbers]
    return forms.ChoiceField(label=label, choices=offered, initial=value, widget=NumberSelect)


def _untyped(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


class SetNameForm(forms.Form):
    set_name = forms.CharField(
        max_length=LONGEST_SET_NAME,
        validators=[validate_visible],
        error_messages={
            "required": "Give these rules a name, to keep them.",
            "max_length": f"A name for a set of rules can have up to {LONGEST_SET_NAME} characters.",
        },
    )

    def __init__(self, given: Mapping[str, str]) -> None:
        super().__init__({"set_name": tidy(given.get("set_name", ""))})
