"""What a player is told when a request cannot be served."""

import logging
import sys
from collections.abc import Callable

from django.conf import settings
from django.contrib.auth import get_user_model
from django.contrib.sessions.exceptions import SessionInterrupted
from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.middleware import csrf
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.views import defaults

from games.contests.events.models import Entry
from games.play.limits import LimitError
from games.play.models import DamagedMatchError, Golfer, Group, Match, Member, Seat
from games.play.visitors import held_seats
from games.scorepad.models import Pad
from games.table.viewers import NotDealtError

logger = logging.getLogger(__name__)

# Raised when an account is deleted, or a guest signs in, in the middle of another request.
DELETED_MEANWHILE = (
    Entry.DoesNotExist,
    Golfer.DoesNotExist,
    Group.DoesNotExist,
    Member.DoesNotExist,
    Pad.DoesNotExist,
    Seat.DoesNotExist,
    Match.DoesNotExist,
    get_user_model().DoesNotExist,
)


class RefusalMiddleware:
    """Turns away a request that is too large or of no stated size, past a limit or about a damaged match."""

    def __init__(self, respond: Callable[[HttpRequest], HttpResponse]) -> None:
        self.respond = respond

    def __call__(self, request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH", "")
        if length.isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return plain_page("faults/too_large.html", 413)
        if request.method == "POST" and "Transfer-Encoding" in request.headers:
            # Django would read such a body as empty, and start a match without its options.
            return HttpResponse("Send the request with a Content-Length.\n", "text/plain", status=411)
        response = self.respond(request)
        if response.status_code >= 500:
            response.cookies.clear()  # they may belong to a sign-in that was rolled back
        return response

    def process_exception(self, request: HttpRequest, fault: Exception) -> HttpResponse | None:
        if isinstance(fault, LimitError):
            return limit_page(fault)
        if isinstance(fault, NotDealtError):
            return redirect(fault.match)
        if isinstance(fault, DamagedMatchError):
            return _damaged_match(request, fault)
        if isinstance(fault, DELETED_MEANWHILE):
            return _changed_elsewhere()
        return None


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django blames the visitor even when it cannot save their session."""
    if database_fault(exception):
        return try_again()
    if isinstance(exception, SessionInterrupted):
        return _changed_elsewhere()
    if isinstance(exception, DisallowedHost):
        return _wrong_address(400)
    return defaults.bad_request(request, exception)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if reason.startswith("Origin") and request.headers["Origin"] != "null":
        logger.error(
            "A form from %.100r was refused. If players use that address, set GOLF_PUBLIC_URL to it.",
            request.headers["Origin"],
        )
    if reason.startswith(("Origin", "Referer")):
        return _wrong_address(403)
    return plain_page("403_csrf.html", 403, no_cookie=reason == csrf.REASON_NO_CSRF_COOKIE)


def server_error(request: HttpRequest) -> HttpResponse:
    return try_again() if database_fault(sys.exception()) else defaults.server_error(request)


def database_fault(fault: BaseException | None) -> BaseException | None:
    """The error behind `fault` that says the database is down, busy or full, if there is one."""
    while fault and not isinstance(fault, OperationalError | InterfaceError):
        fault = fault.__context__
    return fault


def try_again() -> HttpResponse:
    return plain_page("faults/try_again.html", 503, retry_after=5)


def limit_page(fault: LimitError) -> HttpResponse:
    return plain_page("faults/limit.html", 429, retry_after=fault.seconds_left, counted=fault.counted)


def too_slow() -> HttpResponse:
    response = plain_page("faults/too_slow.html", 408)
    response["Connection"] = "close"
    return response


def _changed_elsewhere() -> HttpResponse:
    return plain_page("faults/changed_elsewhere.html", 409)


def _wrong_address(status: int) -> HttpResponse:
    public_url = settings.PUBLIC_URL and settings.PUBLIC_URL.geturl()
    return plain_page("faults/wrong_address.html", status, public_url=public_url, form=status == 403)


def _damaged_match(request: HttpRequest, fault: DamagedMatchError) -> HttpResponse:
    code = request.resolver_match.kwargs.get("code") if request.resolver_match else None
    if code and not Match.objects.filter(code=code).exists():
        return _changed_elsewhere()  # its holes were deleted while it was being read
    logger.error("%s", fault)
    in_play = held_seats(request).playing().filter(match__code=code).exists()
    # Not a 5xx, which an open table would keep resending. It reloads to show this page instead.
    response = render(request, "faults/damaged.html", {"code": code, "in_play": in_play}, status=422)
    response["HX-Refresh"] = "true"
    add_never_cache_headers(response)
    return response


def plain_page(template: str, status: int, retry_after: int = 0, **context: object) -> HttpResponse:
    """Rendered without the request, so that nothing on it can ask the database."""
    page = render_to_string(template, {"retry_after": retry_after, **context})
    response = HttpResponse(page, status=status)
    if retry_after:
        response["Retry-After"] = retry_after
    add_never_cache_headers(response)
    return response
