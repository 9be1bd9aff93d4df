from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.crypto import salted_hmac


def key_fingerprint() -> str:
    return salted_hmac("golfsite.key_fingerprint", "", algorithm="sha256").hexdigest()


class SigningKey(models.Model):
    """One row: a fingerprint of the secret key that this database's sessions are signed with."""

    fingerprint = models.CharField(max_length=64, default=key_fingerprint)

    def __str__(self) -> str:
        return self.fingerprint


class Receipt(models.Model):
    """A form that was sent, and the reply that it got. See `golfsite.hosting.resends`."""

    # Digests: of the form's address and fields, of its CSRF token, and of the browser's cookies.
    key = models.CharField(max_length=64, primary_key=True)
    csrf_token = models.CharField(max_length=64)
    browser_before = models.CharField(max_length=64)
    browser_after = models.CharField(max_length=64, blank=True)  # once it has had the reply
    sent_at = models.DateTimeField(default=timezone.now)

    # The reply, which is a redirect. Empty until there is one.
    location = models.TextField(blank=True)
    cookies = models.JSONField(default=list)
    # A cookie may hold a message that names the player, so the receipt goes with their account.
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")

    def __str__(self) -> str:
        return f"Receipt of {self.sent_at}"
