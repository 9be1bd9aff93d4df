"""What an organiser types and chooses."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.dateparse import parse_date
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.lobby.forms import GameForm, OptionsForm, faults_of
from games.lobby.naming import TitleField
from games.lobby.rule_forms import read_rules
from games.play.formats import Format

LAST_MOMENT = datetime(3000, 1, 1, tzinfo=UTC)
MINUTES_A_DAY = 24 * 60


class MomentField(forms.DateTimeField):
    def to_python(self, value: str | date | None) -> datetime | None:
        """Django would take a date alone for the start of that day."""
        with suppress(ValueError):
            if parse_date(str(value).strip()):
                raise ValidationError(self.error_messages["invalid"], "invalid")
        return super().to_python(value)


class EventForm(forms.Form):
    title = TitleField(error_messages={"required": gettext_lazy("Give the event a title.")})
    closes = MomentField(
        required=False,
        input_formats=[],
        error_messages={
            "invalid": gettext_lazy("The closing time must be a date and a time, such as 2031-03-30T21:30.")
        },
    )

    def clean_closes(self) -> datetime | None:
        closes: datetime | None = self.cleaned_data["closes"]
        if closes and closes <= timezone.now():
            raise ValidationError(_("That closing time has passed. Choose a later one, or none."))
        if closes and closes >= LAST_MOMENT:
            raise ValidationError(
                _("The closing time must be before the year %(year)s.") % {"year": LAST_MOMENT.year}
            )
        return closes


class ClockForm(forms.Form):
    """The browser says how far ahead of UTC the organiser's clock will be at the closing time."""

    minutes_ahead = forms.IntegerField(
        min_value=1 - MINUTES_A_DAY,
        max_value=MINUTES_A_DAY - 1,
        required=False,
        error_messages=dict.fromkeys(
            ("invalid", "min_value", "max_value"),
            gettext_lazy("The option “minutes_ahead” must be less than a day."),
        ),
    )


def read_title_and_time(given: Mapping[str, str]) -> tuple[str, datetime | None, list[str]]:
    """The title and the closing time, with their faults."""
    clock, form = ClockForm(given), EventForm(given)
    faults = faults_of(clock)
    with timezone.override(timezone.get_fixed_timezone(clock.cleaned_data.get("minutes_ahead") or 0)):
        faults += faults_of(form)
    return form.cleaned_data.get("title", ""), form.cleaned_data.get("closes"), faults


def read_format(given: Mapping[str, str]) -> tuple[Format, list[str]]:
    """A bad option takes its default, and is named."""
    game, options = GameForm(given), OptionsForm(given)
    rules, rule_faults = read_rules(game.game(), given)
    faults = [*faults_of(game), *faults_of(options), *rule_faults]
    if rules.target:
        faults.append(
            _("An event cannot have the house rule “target”, since everyone must play the same holes.")
        )
    return options.chosen(replace(rules, target=None)), faults
