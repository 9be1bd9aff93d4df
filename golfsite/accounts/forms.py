"""allauth's forms in the site's words, and the forms of the account page."""

# allauth ships no types.
# mypy: allow-subclassing-any

from typing import TYPE_CHECKING, Any

from allauth.account import forms as allauth
from django import forms
from django.conf import settings
from django.core.validators import MaxLengthValidator
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext_lazy as _

from games.words.names import LONGEST_NAME, tidy
from golfsite.accounts.mail import send_reset
from golfsite.accounts.models import User

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

LONGEST_EMAIL = 254
NEW_PASSWORD_HELP = _("At least 8 characters.")
NAME_HELP = _("Other players see it on the leaderboards.")
AS_TYPED = {"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false", "dir": "auto"}


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


class NameField(forms.CharField):
    def __init__(self, help_text: "StrOrPromise" = NAME_HELP) -> None:
        super().__init__(
            label=_("Name"), help_text=help_text, max_length=LONGEST_NAME, widget=forms.TextInput(AS_TYPED)
        )

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class Reworded(forms.Form):
    wording: dict[str, tuple["StrOrPromise", "StrOrPromise"]]  # each field's label and help

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, (label, help_text) in self.wording.items():
            field = self.fields[name]
            field.label, field.help_text = label, help_text
            field.widget.attrs.pop("placeholder", None)


class LoginForm(Reworded, allauth.LoginForm):
    wording = {"login": (_("Name or email"), ""), "password": (_("Password"), "")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].widget.attrs.update(AS_TYPED)


class SignupForm(Reworded, allauth.SignupForm):
    field_order = ["username", "password1", "password2", "email"]
    wording = {
        "password1": (_("Password"), NEW_PASSWORD_HELP),
        "password2": (_("Password again"), ""),
        "email": (
            _("Email (optional)"),
            _("Only for signing in, resetting your password, and reminders if you ask."),
        ),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"] = NameField()
        # Otherwise allauth would cut a longer one short, and save that.
        self.fields["email"].validators.append(MaxLengthValidator(LONGEST_EMAIL))
        if not settings.CAN_SEND_EMAIL:
            self.fields["email"].help_text = _("Only for signing in.")

    def validate_unique_email(self, value: str) -> str:
        """Accounts may share an address. Refusing one would tell a stranger who plays here."""
        return value


class ResetPasswordForm(Reworded, allauth.ResetPasswordForm):
    wording = {"email": (_("Email"), _("The address on your account."))}

    def save(self, request: HttpRequest, **kwargs: Any) -> None:
        """A mistyped address is a stranger's, so only a confirmed one gets a link."""
        email = self.cleaned_data["email"].lower()
        for user in User.objects.filter(email=email, confirmed_email=email):
            send_reset.schedule(user.pk)


class ResetPasswordKeyForm(Reworded, allauth.ResetPasswordKeyForm):
    wording = {
        "password1": (_("New password"), NEW_PASSWORD_HELP),
        "password2": (_("New password again"), ""),
    }


class ChangePasswordForm(Reworded, allauth.ChangePasswordForm):
    wording = {"oldpassword": (_("Current password"), ""), **ResetPasswordKeyForm.wording}


class PasswordForm(Reworded, allauth.ReauthenticateForm):
    """Asks for the password again. Wrong ones count as failed sign-ins."""

    wording = {"password": (_("Your password"), "")}


class EmailForm(PasswordForm):
    email = forms.EmailField(
        label=_("Email"),
        required=False,
        max_length=LONGEST_EMAIL,
        help_text=_("Leave it empty to remove your address."),
        widget=forms.EmailInput({"autocomplete": "email"}),
    )
    field_order = ["email", "password"]

    def clean_email(self) -> str:
        return str(self.cleaned_data["email"]).lower()


class NameForm(forms.ModelForm):  # type: ignore[type-arg]
    username = NameField()

    class Meta:
        model = User
        fields = ["username"]
