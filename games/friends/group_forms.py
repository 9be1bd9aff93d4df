"""What whoever runs a group chooses for it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from zoneinfo import available_timezones

from django import forms
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.engine.variants import LENGTHS
from games.lobby.forms import GameForm, OptionsForm, choice_errors, faults_of
from games.lobby.naming import TitleField
from games.lobby.rule_forms import read_rules
from games.play.formats import Format, write_options
from games.play.models import Every, Group

USUAL_HOLES = 3


@cache
def time_zones() -> list[tuple[str, str]]:
    names = sorted(name for name in available_timezones() if "/" in name)
    return [(name, name.replace("_", " ")) for name in ("UTC", *names)]


class GroupForm(GameForm):
    """The holes, the opponents and the house rules are read as on a start screen."""

    title = TitleField(error_messages={"required": gettext_lazy("Give the group a name.")})
    every = forms.ChoiceField(
        choices=[("", pgettext_lazy("how often", "No rounds")), *Every.choices],
        required=False,
        widget=forms.RadioSelect,
        error_messages=choice_errors("every", Every.values),
    )
    round_holes = forms.TypedChoiceField(
        choices=[(length, length) for length in LENGTHS],
        coerce=int,
        required=False,
        error_messages=choice_errors("round_holes", LENGTHS),
    )
    time_zone = forms.ChoiceField(
        choices=time_zones,
        required=False,
        error_messages={
            "invalid_choice": gettext_lazy("The option “time_zone” must be a name such as Europe/Madrid.")
        },
    )


@dataclass(frozen=True)
class Choices:
    title: str
    format: Format  # its level and opponents are those of the rounds
    every: str
    round_holes: int
    time_zone: str

    @classmethod
    def of(cls, group: Group) -> "Choices":
        chosen = group.table_format._replace(level=group.level, opponents=group.opponents)
        return cls(group.title, chosen, group.every, group.round_length, group.time_zone)

    @property
    def fields(self) -> dict[str, str]:
        """As a form sends them, apart from the house rules."""
        rounds = {"every": self.every, "round_holes": str(self.round_holes), "time_zone": self.time_zone}
        return {"title": self.title, "variant": self.format.variant} | write_options(self.format) | rounds

    @property
    def columns(self) -> dict[str, object]:
        rounds = {"every": self.every, "round_length": self.round_holes, "time_zone": self.time_zone}
        return {"title": self.title} | self.format._asdict() | rounds


def read_choices(given: Mapping[str, str]) -> tuple[Choices, list[str], list[str]]:
    """With the faults of the title, and those of the rest. A bad option takes its default."""
    form, options = GroupForm(given), OptionsForm({**given, "holes": given.get("holes") or str(USUAL_HOLES)})
    rules, rule_faults = read_rules(form.game(), given)
    title_faults = [str(fault) for fault in form.errors.pop("title", [])[:1]]
    chosen, read = options.chosen(rules), form.cleaned_data
    choices = Choices(
        title=read.get("title", given.get("title", "")),
        format=chosen,
        every=read.get("every", ""),
        round_holes=read.get("round_holes") or chosen.length,
        time_zone=read.get("time_zone") or "UTC",
    )
    return choices, title_faults, [*faults_of(form), *faults_of(options), *rule_faults]
