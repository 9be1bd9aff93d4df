from django.conf import settings
from django.http import HttpResponse


def set_lasting_cookie(response: HttpResponse, name: str, value: str) -> None:
    """Signed, and as long-lived and as private as the session's."""
    response.set_signed_cookie(
        name,
        value,
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
