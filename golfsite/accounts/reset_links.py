"""The key in a password reset link, and why one has stopped working."""

# allauth ships no types.
# mypy: allow-subclassing-any, no-warn-return-any

from enum import StrEnum

from allauth.account.forms import EmailAwarePasswordResetTokenGenerator
from django.conf import settings
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.http import base36_to_int

from golfsite.accounts.models import User


class Refusal(StrEnum):
    UNKNOWN = "unknown"
    PASSWORD = "password"
    EMAIL = "email"
    EXPIRED = "expired"
    SIGNED_IN = "signed in"


class ResetKeys(EmailAwarePasswordResetTokenGenerator):
    """Django's key can tell only that something has changed. Three signatures after it tell what."""

    def make_token(self, user: User) -> str:
        token = super().make_token(user)
        return "_".join([token, *_signatures(user, token)])

    def check_token(self, user: User, token: str) -> bool:
        return super().check_token(user, token.partition("_")[0])

    def why_refused(self, user: User | None, key: str) -> Refusal:
        """For a key that `check_token` has refused."""
        token, *signatures = key.split("_")
        if user is None or len(signatures) != 3:
            return Refusal.UNKNOWN
        genuine, same_password, same_email = map(constant_time_compare, signatures, _signatures(user, token))
        if not genuine:
            return Refusal.UNKNOWN
        if not same_password:
            return Refusal.PASSWORD
        if not same_email:
            return Refusal.EMAIL
        age = self._num_seconds(self._now()) - base36_to_int(token.partition("-")[0])
        return Refusal.EXPIRED if age > settings.PASSWORD_RESET_TIMEOUT else Refusal.SIGNED_IN


def _signatures(user: User, token: str) -> list[str]:
    facts = (user.pk, user.password, user.email)
    return [
        salted_hmac("reset link", f"{token} {fact}", algorithm="sha256").hexdigest()[:8] for fact in facts
    ]
