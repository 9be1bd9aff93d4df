"""The terms of a friends' table, as its host chooses them."""

from collections.abc import Mapping
from dataclasses import dataclass

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from games.engine.variants import Variant
from games.lobby.forms import GameForm, OptionsForm, choice_errors, faults_of
from games.lobby.rule_forms import read_rules
from games.play.formats import Format
from games.play.models import Clock, Match


@dataclass(frozen=True)
class Terms:
    """All that the host chooses, apart from who sits."""

    format: Format
    clock: int | None
    hints: bool
    net: bool = False

    @classmethod
    def of(cls, match: Match) -> "Terms":
        return cls(match.format, match.clock, match.hints_allowed, match.net)

    @property
    def rules(self) -> Variant:
        return self.format.rules

    @property
    def clock_in_words(self) -> str:
        if not self.clock:
            return _("No time limit.")
        return {Clock.LIVE: _("30 seconds for each turn."), Clock.DAILY: _("A day for each turn.")}[
            Clock(self.clock)
        ]

    @property
    def fields(self) -> dict[str, str]:
        """As a form sends them, apart from the house rules."""
        return {
            "variant": self.format.variant,
            "holes": str(self.format.length),
            "clock": str(self.clock or 0),
            "hints": "on" if self.hints else "off",
            "net": "on" if self.net else "off",
        }

    @property
    def columns(self) -> dict[str, object]:
        chosen = self.format
        game = {"variant": chosen.variant, "length": chosen.length, "house_rules": chosen.house_rules}
        return game | {"clock": self.clock, "hints_allowed": self.hints, "net": self.net}


class TermsForm(GameForm):
    """The holes and the house rules are read as on a start screen."""

    clock = forms.ChoiceField(
        choices=[(0, pgettext_lazy("time for each turn", "No limit")), *Clock.choices],
        required=False,
        widget=forms.RadioSelect,
        error_messages=choice_errors("clock", [*Clock.values, 0]),
    )
    hints = forms.ChoiceField(
        choices=[("off", pgettext_lazy("hints", "Off")), ("on", pgettext_lazy("hints", "Allowed"))],
        required=False,
        widget=forms.RadioSelect,
        error_messages=choice_errors("hints", ["on", "off"]),
    )
    net = forms.ChoiceField(
        choices=[("off", pgettext_lazy("handicaps", "Off")), ("on", pgettext_lazy("handicaps", "On"))],
        required=False,
        widget=forms.RadioSelect,
        error_messages=choice_errors("net", ["on", "off"]),
    )


def read_terms(given: Mapping[str, str]) -> tuple[Terms, list[str]]:
    """A bad option takes its default, and is named."""
    form = TermsForm(given)
    options = OptionsForm({name: given[name] for name in ("holes", "other_holes") if name in given})
    faults, chosen = [*faults_of(form), *faults_of(options)], form.cleaned_data
    rules, rule_faults = read_rules(form.game(), given)
    clock, hints, net = int(chosen.get("clock") or 0) or None, chosen.get("hints"), chosen.get("net")
    terms = Terms(options.chosen(rules), clock, hints == "on", net == "on")
    return terms, faults + rule_faults
