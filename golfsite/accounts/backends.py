from typing import Any

from django.contrib.auth.backends import BaseBackend
from django.http import HttpRequest

from golfsite.accounts.models import User


class ClosedAccountBackend(BaseBackend):
    """Knows a closed account by its password, so that allauth can say it is closed. It signs nobody in."""

    def authenticate(self, request: HttpRequest | None, **credentials: Any) -> User | None:
        closed = User.objects.known_as(credentials.get("username", "")).filter(is_active=False).first()
        return closed if closed and closed.check_password(credentials.get("password", "")) else None
