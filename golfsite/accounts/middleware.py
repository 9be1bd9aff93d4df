from collections.abc import Callable

from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers


def never_cache_when_signed_in(
    respond: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """A signed-in page is never stored, so the Back button shows nothing of an account after sign-out."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        if SESSION_KEY in request.session and "no-store" not in response.get("Cache-Control", ""):
            add_never_cache_headers(response)
        return response

    return middleware
