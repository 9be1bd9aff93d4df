"""Which accounts a password is tried on, and the limits on wrong ones."""

from enum import StrEnum

from allauth.core import ratelimit
from django.http import HttpRequest

from games.play.limits import network_of
from games.words.names import fold
from golfsite.accounts.known_browsers import has_signed_in
from golfsite.accounts.models import User

MOST_TRIED = 5  # of each sort, since a password takes a while to check


class Asker(StrEnum):
    """Each has an allowance of wrong passwords for an account, which the others cannot use up."""

    STRANGER = "stranger"
    KNOWN = "has signed in before"
    SIGNED_IN = "signed in"


def names_meant(request: HttpRequest, login: str) -> list[str]:
    """Accounts may share an address. If none is meant, the login itself, which takes as long to refuse.

    Of the unproven ones the newest are tried, so what a newcomer sees never depends on who had it before.
    """
    found = User.objects.known_as(login).order_by("-pk")
    known = [user for user in found if has_signed_in(request, user.pk)]
    confirmed = [user for user in found if user.email_is_confirmed and user not in known]
    unproven = [user for user in found if user not in known and not user.email_is_confirmed]
    return [user.username for sort in (known, confirmed, unproven) for user in sort[:MOST_TRIED]] or [login]


def may_try(request: HttpRequest, name: str) -> bool:
    return all(ratelimit.consume(request, dry_run=True, **limit) for limit in _limits(request, name))


def count_wrong(request: HttpRequest, name: str) -> bool:
    """Returns whether the try was within the limits."""
    return all(ratelimit.consume(request, **limit) for limit in _limits(request, name))


def _limits(request: HttpRequest, name: str) -> list[dict[str, str]]:
    """Every way to spell an account draws on one allowance."""
    user, asker = User.objects.known_as(name).first(), Asker.STRANGER
    if user and request.user == user:
        asker = Asker.SIGNED_IN
    elif user and has_signed_in(request, user.pk):
        asker = Asker.KNOWN
    key = f"{asker} at account {user.pk}" if user else f"{asker} at name {fold(name)}"
    return [
        {"action": "wrong_for_account_from_network", "key": f"{key} {network_of(request)}"},
        {"action": "wrong_for_account", "key": key},
        *([{"action": "wrong_from_network"}] if asker is Asker.STRANGER else []),
    ]
