"""The name that a person gives, to sit with friends or to enter a contest."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext_lazy

from games.play.models import Seat
from games.play.visitors import own_seats
from games.words.names import LONGEST_NAME, isolated, tidy, validate_visible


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

    def __init__(self, typed: str, account_name: str = "", *, held: bool = False) -> None:
        self.held = held
        super().__init__({"name": tidy(typed) or account_name})


def name_form(request: HttpRequest) -> PlayerNameForm:
    """Someone with an account needs no name, and anyone is offered the one that they last played under."""
    account_name = request.user.get_username()
    if request.user.is_authenticated and request.user.name_held:
        return PlayerNameForm(account_name, held=True)
    if request.method == "POST":
        return PlayerNameForm(request.POST.get("name", ""), account_name)
    last = own_seats(request).exclude(name="").order_by("pk").last()
    return PlayerNameForm(last.name if last else "", account_name)


def tell_if_renamed(request: HttpRequest, typed: str, seat: Seat) -> None:
    if typed and seat.name not in ("", typed):
        messages.info(
            request, _("That name was taken, so you are “%(name)s”.") % {"name": isolated(seat.name)}
        )
