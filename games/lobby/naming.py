"""The name that a person gives, to play with others, and the title of a group or an event."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, ngettext_lazy

from games.lobby.forms import faults_of
from games.play.models import Member
from games.play.models.groups import LONGEST_TITLE
from games.play.visitors import current_golfer, own_seats
from games.words.names import LONGEST_NAME, fold, isolated, tidy, validate_visible


class TitleField(forms.CharField):
    default_error_messages = {
        "max_length": ngettext_lazy(
            "A title can have up to %(limit_value)s character.",
            "A title can have up to %(limit_value)s characters.",
            "limit_value",
        ),
        "hidden": gettext_lazy("A title cannot hold hidden characters. Try typing it out."),
    }

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=LONGEST_TITLE, validators=[validate_visible], **options)

    def to_python(self, value: str | None) -> str:
        return tidy(value or "")


class PlayerNameForm(forms.Form):
    name = forms.CharField(
        max_length=LONGEST_NAME,
        validators=[validate_visible],
        error_messages={
            "required": gettext_lazy("Type your name, so that the others know who you are."),
            "max_length": ngettext_lazy(
                "A name can have up to %(limit_value)s character.",
                "A name can have up to %(limit_value)s characters.",
                "limit_value",
            ),
        },
    )

    def __init__(
        self, typed: str, account_name: str = "", *, held: bool = False, fixed: bool = False
    ) -> None:
        self.held = held  # by staff
        self.fixed = fixed or held
        super().__init__({"name": tidy(typed) or account_name})


def name_form(request: HttpRequest) -> PlayerNameForm:
    """Someone with an account needs no name, and anyone is offered the one that they last played under."""
    account_name = request.user.get_username()
    if request.user.is_authenticated and request.user.name_held:
        return PlayerNameForm(account_name, held=True)
    if request.method == "POST":
        return PlayerNameForm(request.POST.get("name", ""), account_name)
    named = (own_seats(request), Member.objects.filter(golfer=current_golfer(request) or 0))
    latest = (each.exclude(name="").order_by("pk").values_list("name", flat=True).last() for each in named)
    return PlayerNameForm(next(filter(None, latest), ""), account_name)


def read_names(typed: Sequence[str], allowed: range) -> tuple[list[str], list[str]]:
    """Of the people round one table, with their faults. A field left empty is nobody."""
    names = list(filter(None, map(tidy, typed)))
    if len(names) < allowed[0]:
        return names, [_("Type the names of at least two players.")]
    if len(names) > allowed[-1]:
        told = ngettext(
            "There is room for %(count)s player.", "There is room for %(count)s players.", allowed[-1]
        )
        return names, [told % {"count": allowed[-1]}]
    faults = [fault for name in names for fault in faults_of(PlayerNameForm(name))]
    folded = list(map(fold, names))
    twice = (name for index, name in enumerate(names) if folded[index] in folded[:index])
    told = _("Two players are called “%(name)s”. Give each a name of their own.")
    return names, list(dict.fromkeys(faults or (told % {"name": isolated(name)} for name in twice)))


def tell_if_renamed(request: HttpRequest, typed: str, given: str) -> None:
    if typed and given not in ("", typed):
        messages.info(request, _("That name was taken, so you are “%(name)s”.") % {"name": isolated(given)})
