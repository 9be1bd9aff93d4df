"""What a player is told when a request cannot be served."""

import logging
import sys
from collections.abc import Callable

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.views import defaults

from games.play.golfers import own_matches
from games.play.limits import LimitError
from games.play.models import DamagedMatchError, Status

logger = logging.getLogger(__name__)


class RefusalMiddleware:
    """Turns away a request that is too large or of no stated size, past a limit or about a damaged match."""

    def __init__(self, respond: Callable[[HttpRequest], HttpResponse]) -> None:
        self.respond = respond

    def __call__(self, request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH", "")
        if length.isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return _plain_page("faults/too_large.html", 413)
        if request.method == "POST" and "Transfer-Encoding" in request.headers:
            # Django would read such a body as empty, and start a match without its options.
            return HttpResponse("Send the request with a Content-Length.\n", "text/plain", status=411)
        return self.respond(request)

    def process_exception(self, request: HttpRequest, fault: Exception) -> HttpResponse | None:
        if isinstance(fault, LimitError):
            return _plain_page("faults/limit.html", 429, retry_after=fault.seconds_left)
        if isinstance(fault, DamagedMatchError):
            logger.error("%s", fault)
            return _damaged_match(request)
        return None


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django blames the visitor when it cannot save their session."""
    return _try_again() if database_fault(exception) else defaults.bad_request(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    return _try_again() if database_fault(sys.exception()) else defaults.server_error(request)


def database_fault(fault: BaseException | None) -> BaseException | None:
    """The error behind `fault` that says the database is down, busy or full, if there is one."""
    while fault and not isinstance(fault, OperationalError | InterfaceError):
        fault = fault.__context__
    return fault


def _try_again() -> HttpResponse:
    return _plain_page("faults/try_again.html", 503, retry_after=5)


def _damaged_match(request: HttpRequest) -> HttpResponse:
    code = request.resolver_match.kwargs.get("code") if request.resolver_match else None
    in_play = own_matches(request).filter(code=code, status=Status.PLAYING).exists()
    # Not a 5xx, which an open table would keep resending. It reloads to show this page instead.
    response = render(request, "faults/damaged.html", {"code": code, "in_play": in_play}, status=422)
    response["HX-Refresh"] = "true"
    add_never_cache_headers(response)
    return response


def _plain_page(template: str, status: int, retry_after: int = 0) -> HttpResponse:
    """Rendered without the request, so that nothing on it can ask the database."""
    response = HttpResponse(render_to_string(template, {"retry_after": retry_after}), status=status)
    if retry_after:
        response["Retry-After"] = retry_after
    add_never_cache_headers(response)
    return response
