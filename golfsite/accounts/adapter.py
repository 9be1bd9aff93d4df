"""The site's changes to allauth's behaviour."""

# allauth ships no types.
# mypy: allow-subclassing-any

from enum import StrEnum
from typing import Any, cast

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import ratelimit
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.middleware.csrf import rotate_token

from games.play.limits import network_of
from games.play.names import fold
from games.play.visitors import GUEST_KEY
from games.table.paths import is_path_on_this_site
from golfsite.accounts import names
from golfsite.accounts.known_browsers import has_signed_in
from golfsite.accounts.models import User
from golfsite.accounts.services import merge_guest
from golfsite.accounts.waiting_guests import set_aside

MOST_AT_ONE_ADDRESS = 5  # accounts whose passwords are tried, since each takes a while


class Asker(StrEnum):
    """Each has an allowance of wrong passwords for an account, which the others cannot use up."""

    STRANGER = "stranger"
    KNOWN = "has signed in before"
    SIGNED_IN = "signed in"


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": "That email and password do not go together.",
        "enter_current_password": "That is not your password.",
        "incorrect_password": "That is not your password.",
        "too_many_login_attempts": (
            "Too many wrong passwords have been tried for that account, or from your network. "
            "Try again in five minutes."
        ),
        "username_password_mismatch": "That name and password do not go together.",
        "username_taken": names.TAKEN,
    }

    @transaction.atomic
    def login(self, request: HttpRequest, user: User) -> None:
        """Signing up, signing in and resetting a password all end here."""
        # First, since Django may empty the session as it signs somebody in.
        if guest := request.session.pop(GUEST_KEY, None):
            if request.POST.get("guest") == "not mine":
                set_aside(request, guest)
            else:
                merge_guest(guest, user)
        super().login(request, user)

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
        """Each account that the name or address may mean is tried by itself, under its own limits."""
        login, refusal = credentials.get("username") or credentials["email"], None
        for name in _names_meant(request, login):
            try:
                if user := super().authenticate(request, username=name, password=credentials["password"]):
                    return cast(User, user)
            except ValidationError as too_many:
                refusal = too_many
        if refusal:
            raise refusal
        return None

    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        for limit in _loose_limits(request, credentials["username"]):
            if not ratelimit.consume(request, dry_run=True, **limit):
                raise self.validation_error("too_many_login_attempts")
        super().pre_authenticate(request, **credentials)

    def authentication_failed(self, request: HttpRequest, **credentials: Any) -> None:
        for limit in _loose_limits(request, credentials["username"]):
            ratelimit.consume(request, **limit)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """For the tight limit, which allauth keeps."""
        account, asker = _who_tries(request, credentials.get("username") or credentials["email"])
        return f"{account} {asker} {network_of(request)}"


def _names_meant(request: HttpRequest, login: str) -> list[str]:
    """The likeliest first. If no account is meant, the login itself, which takes as long to refuse."""
    found = sorted(
        User.objects.known_as(login),
        key=lambda user: (not has_signed_in(request, user.pk), not user.email_is_confirmed, user.pk),
    )
    return [user.username for user in found[:MOST_AT_ONE_ADDRESS]] or [login]


def _who_tries(request: HttpRequest, login: str) -> tuple[str, Asker]:
    """Every way to spell an account draws on one allowance."""
    user = User.objects.known_as(login).first()
    if user is None:
        return f"name {fold(login)}", Asker.STRANGER
    known = Asker.KNOWN if has_signed_in(request, user.pk) else Asker.STRANGER
    return f"account {user.pk}", Asker.SIGNED_IN if request.user.pk == user.pk else known


def _loose_limits(request: HttpRequest, login: str) -> list[dict[str, str]]:
    account, asker = _who_tries(request, login)
    on_account = {"action": "wrong_for_account", "key": f"{account} {asker}"}
    return [on_account, {"action": "wrong_from_network"}] if asker is Asker.STRANGER else [on_account]
