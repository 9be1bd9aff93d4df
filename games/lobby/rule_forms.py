"""House rules on the start screen: a field for each, read back by the engine, and a name for the set."""

import json
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from django import forms
from django.utils.translation import gettext_lazy, ngettext_lazy

from games.engine.cards import ALL_RANKS
from games.engine.house_rules import (
    RULES,
    HouseRuleError,
    choices,
    numbers_for,
    read_house_rules,
    rules_for,
    setting,
    with_house_rules,
)
from games.engine.variants import Variant
from games.play.models.kept_rules import LONGEST_SET_NAME
from games.words.names import tidy, validate_visible
from games.words.phrases import signed
from games.words.ranks import rank_heading
from games.words.rule_faults import tell_bad_field, tell_bad_link
from games.words.rules import RuleWords, rule_words

_POINTS = "points_"  # with a rank, the name of a field


def read_rules(game: Variant, given: Mapping[str, str]) -> tuple[Variant, list[str]]:
    """From `rules` as JSON, then from a field for each rule. A bad one is named, and the rest are kept."""
    rules, faults = game, []
    try:
        rules = read_house_rules(game, given.get("rules", ""))
    except HouseRuleError as fault:
        faults.append(tell_bad_link(game, fault))
    for field, text in given.items():
        if (name := _rule_of(field)) in RULES:
            typed = _typed(game, name, text)
            value = typed if field == name else {field.removeprefix(_POINTS): typed}
            try:
                rules = with_house_rules(rules, {name: value})
            except HouseRuleError as fault:
                faults.append(tell_bad_field(game, fault))
    return rules, faults


def names_rules(given: Mapping[str, str]) -> bool:
    return any(field == "rules" or _rule_of(field) in RULES for field in given)


def _rule_of(field: str) -> str:
    return "points" if field.startswith(_POINTS) else field


def _typed(game: Variant, name: str, text: str) -> object:
    """A field holds true, false, a whole number, some words or, where the rule allows it, nothing."""
    with suppress(ValueError):
        return int(text)
    if not text.strip() and None in choices(game, name):
        return None
    return {"true": True, "false": False}.get(text.strip(), text)


class RuleField(NamedTuple):
    """Plain strings for a loop in the template: Django's widgets are slow over some 500 options."""

    name: str
    label: str
    value: str
    options: list[tuple[str, str]]  # values with their labels; none for a number that is typed


class RuleQuestion(NamedTuple):
    words: RuleWords
    fields: list[RuleField]  # only `points` has several
    numbers: range


def rule_questions(
    asked: Iterable[str], rules: Variant, given: Mapping[str, str], left_out: Collection[str]
) -> list[RuleQuestion]:
    """Those of the rules `asked` about that this game has. `read_rules` reads the answers."""
    return [
        RuleQuestion(rule_words(rules, name), _fields(name, rules, given), numbers_for(name))
        for name in asked
        if name in rules_for(rules) and name not in left_out
    ]


def _fields(name: str, rules: Variant, given: Mapping[str, str]) -> list[RuleField]:
    words = rule_words(rules, name)
    value, label = setting(rules, name), str(words.question)
    if words.values:
        options = [(_untyped(each), str(meaning.choice)) for each, meaning in words.values.items()]
        return [RuleField(name, label, _untyped(value), options)]
    if None in choices(rules, name):
        # It is shown as it was typed, so that a wrong one can be mended.
        return [RuleField(name, label, given.get(name, str(value or "")), [])]
    # A phone's number pad has no minus sign, so these are picked from a list.
    options = [(str(number), signed(number)) for number in numbers_for(name)]
    if name == "points":
        return [
            RuleField(_POINTS + rank, rank_heading(rank), str(value[rank]), options) for rank in ALL_RANKS
        ]
    return [RuleField(name, label, str(value), options)]


def _untyped(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


class SetNameForm(forms.Form):
    set_name = forms.CharField(
        max_length=LONGEST_SET_NAME,
        validators=[validate_visible],
        error_messages={
            "required": gettext_lazy("Give these rules a name, to keep them."),
            "max_length": ngettext_lazy(
                "A name for a set of rules can have up to %(limit_value)s character.",
                "A name for a set of rules can have up to %(limit_value)s characters.",
                "limit_value",
            ),
        },
    )

    def __init__(self, given: Mapping[str, str]) -> None:
        super().__init__({"set_name": tidy(given.get("set_name", ""))})
