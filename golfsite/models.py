from django.db import models
from django.utils.crypto import salted_hmac


def key_fingerprint() -> str:
    return salted_hmac("golfsite.key_fingerprint", "", algorithm="sha256").hexdigest()


class SigningKey(models.Model):
    """One row: a fingerprint of the secret key that this database's sessions are signed with."""

    fingerprint = models.CharField(max_length=64, default=key_fingerprint)

    def __str__(self) -> str:
        return self.fingerprint
