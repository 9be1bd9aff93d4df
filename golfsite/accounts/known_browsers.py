"""A cookie that marks the accounts which a browser has signed in to.

A stranger's wrong passwords then cannot keep that browser out. A mark names nobody, and signs nobody in.
"""

from collections.abc import Callable

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from golfsite.accounts.cookies import set_lasting_cookie

COOKIE = f"known_to_{settings.SESSION_COOKIE_NAME}"
MOST_MARKS = 10


def has_signed_in(request: HttpRequest, user_id: int | str) -> bool:
    return _mark(user_id) in _marks(request)


def mark_browser(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        # The session changes at a sign-in and on each day's first visit.
        if request.session.modified and (user_id := request.session.get(SESSION_KEY)):
            marks = list(dict.fromkeys([_mark(user_id), *_marks(request)]))
            set_lasting_cookie(response, COOKIE, "-".join(marks[:MOST_MARKS]))
        return response

    return middleware


def _marks(request: HttpRequest) -> list[str]:
    marks = request.get_signed_cookie(COOKIE, None)
    return marks.split("-") if marks else []


def _mark(user_id: int | str) -> str:
    return salted_hmac("known browser", str(user_id), algorithm="sha256").hexdigest()[:16]
