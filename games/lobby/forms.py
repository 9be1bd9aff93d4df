"""The options of a match: its game, opponents, holes and level."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.engine.variants import LENGTHS, SEATS, SIX, VARIANTS, Variant
from games.play.formats import VARIANT_CHOICES, Format, read_options, write_options
from games.words.matches import LEVEL_NAMES
from games.words.phrases import either

OTHER = "other"
_USUAL_HOLES = [
    ("9", "9"),
    ("18", "18"),
    ("1", gettext_lazy("Quick round")),
    (OTHER, pgettext_lazy("number of holes", "Other")),
]


def _tell_choices(option: str, choices: Iterable[object]) -> str:
    return _("The option “%(option)s” must be %(choices)s.") % {"option": option, "choices": either(choices)}


def _tell_range(option: str, allowed: range) -> str:
    told = _("The option “%(option)s” must be a whole number from %(least)s to %(most)s.")
    return told % {"option": option, "least": allowed[0], "most": allowed[-1]}


def choice_errors(option: str, choices: Iterable[object]) -> dict[str, Any]:
    """They name the option and its values as an address spells them, since only there can one be wrong."""
    return {"invalid_choice": lazy(_tell_choices, str)(option, choices)}


def _whole_number(option: str, allowed: range, widget: forms.Widget) -> forms.IntegerField:
    message = lazy(_tell_range, str)(option, allowed)
    return forms.IntegerField(
        min_value=allowed[0],
        max_value=allowed[-1],
        required=False,
        widget=widget,
        error_messages=dict.fromkeys(("invalid", "min_value", "max_value"), message),
    )


def sent_with(request: HttpRequest) -> dict[str, str]:
    """For a page whose address can hold the same choices as its form."""
    return (request.POST if request.method == "POST" else request.GET).dict()


def faults_of(form: forms.Form) -> list[str]:
    return [str(errors[0]) for errors in form.errors.values()]


class GameForm(forms.Form):
    """For a page whose address does not name the game."""

    variant = forms.ChoiceField(
        choices=VARIANT_CHOICES,
        required=False,
        error_messages=choice_errors("variant", VARIANTS),
    )

    def game(self) -> Variant:
        self.is_valid()
        return VARIANTS.get(self.cleaned_data.get("variant", ""), SIX)


class OptionsForm(forms.Form):
    """An option left out takes its default."""

    opponents = _whole_number(
        "opponents",
        range(SEATS.start - 1, SEATS.stop - 1),
        forms.RadioSelect(choices=[(seats - 1, seats - 1) for seats in SEATS]),
    )
    holes = _whole_number("holes", LENGTHS, forms.RadioSelect(choices=_USUAL_HOLES))
    level = forms.ChoiceField(
        choices=list(LEVEL_NAMES.items()),
        required=False,
        widget=forms.RadioSelect,
        error_messages=choice_errors("level", LEVEL_NAMES),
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
            label=_("How many holes"),
            choices=[(length, length) for length in LENGTHS],
            required=False,
        )
        return form
