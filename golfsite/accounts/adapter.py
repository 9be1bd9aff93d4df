"""The site's changes to allauth's behaviour."""

# allauth ships no types.
# mypy: allow-subclassing-any

from typing import Any, cast

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.http import HttpRequest
from django.middleware.csrf import rotate_token
from django.utils.translation import gettext_lazy as _

from games.play.visitors import GUEST_KEY
from games.table.paths import is_path_on_this_site
from golfsite.accounts import names, wrong_passwords
from golfsite.accounts.keys import put_key_down
from golfsite.accounts.languages import take_up_language
from golfsite.accounts.models import User
from golfsite.accounts.services import merge_guest
from golfsite.accounts.waiting_guests import set_aside


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": _(
            "That email and password do not go together, or too many wrong passwords have been tried. "
            "If you are sure of both, try again in five minutes."
        ),
        "enter_current_password": _("That is not your password."),
        "incorrect_password": _("That is not your password."),
        "too_many_login_attempts": _(
            "Too many wrong passwords have been tried for that account, or from your network. "
            "Try again in five minutes."
        ),
        "username_password_mismatch": _("That name and password do not go together."),
        "username_taken": names.TAKEN,
    }

    @transaction.atomic
    def login(self, request: HttpRequest, user: User) -> None:
        """Signing up, signing in and resetting a password all end here."""
        # First, since Django may empty the session as it signs somebody in.
        guest, mine = request.session.get(GUEST_KEY), request.POST.get("guest") != "not mine"
        own = put_key_down(request)  # another than `guest`, if a key let this browser in
        request.session.pop(GUEST_KEY, None)
        if guest and mine:
            merge_guest(guest, user)
        if own and not (mine and own == guest):
            set_aside(request, own)
        super().login(request, user)
        take_up_language(request, user)

    def logout(self, request: HttpRequest) -> None:
        super().logout(request)
        rotate_token(request)

    def clean_username(self, username: str, shallow: bool = False) -> str:
        names.validate_name(username)
        if not shallow and User.objects.known_as(username).exists():
            raise self.validation_error("username_taken")
        return username

    def is_safe_url(self, url: str) -> bool:
        """Only a path on this site. allauth's own check fails on a bare word or a malformed host."""
        return is_path_on_this_site(url)

    def authenticate(self, request: HttpRequest, **credentials: Any) -> User | None:
        """A password is wrong only if it fits none of the accounts that may be meant."""
        login, password = credentials.get("username") or credentials["email"], credentials["password"]
        meant = wrong_passwords.names_meant(request, login)
        allowed = [name for name in meant if wrong_passwords.may_try(request, name)]
        for name in allowed:
            user = super().authenticate(request, username=name, password=password)
            # Asked again, since tries that came together may have used up the allowance by now.
            if user and wrong_passwords.may_try(request, name):
                return cast(User, user)
        counted = [name for name in allowed if wrong_passwords.count_wrong(request, name)]
        if counted != meant and "@" not in login:
            raise self.validation_error("too_many_login_attempts")
        if not allowed:
            # A locked address answers as any other does, and as slowly, or locking a name would reveal it.
            make_password(password)
        return None
