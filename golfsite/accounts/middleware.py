from collections.abc import Callable

from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.cache import add_never_cache_headers

from golfsite.accounts.models import User

UNTOLD = "closed_account"  # in the session, until its browser next opens a page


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


def tell_of_closed_account(
    respond: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Otherwise its owner would only find that their matches had vanished."""

    def middleware(request: HttpRequest) -> HttpResponse:
        user_id = request.session.get(SESSION_KEY)
        if user_id and request.user.is_anonymous and _is_closed(user_id):
            request.session.flush()  # at once, before it holds a guest who would go with it
            request.session[UNTOLD] = user_id
        opening_a_page = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
        if opening_a_page and (untold := request.session.pop(UNTOLD, None)) and _is_closed(untold):
            return redirect("account_inactive")
        return respond(request)

    return middleware


def _is_closed(user_id: str) -> bool:
    return User.objects.filter(pk=user_id, is_active=False).exists()
