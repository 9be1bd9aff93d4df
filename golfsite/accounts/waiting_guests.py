"""A guest whose browser somebody else has signed in to. They get it back once nobody is signed in.

They wait in a cookie of their own, since a password changed elsewhere empties the session.
"""

from collections.abc import Callable

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from games.play.visitors import GUEST_KEY
from golfsite.accounts.cookies import set_lasting_cookie

COOKIE = f"guest_of_{settings.SESSION_COOKIE_NAME}"
SET_ASIDE = "golf.guest_set_aside"  # in the request's environment, until there is a reply


def set_aside(request: HttpRequest, guest_id: int) -> None:
    request.META[SET_ASIDE] = guest_id
    messages.info(request, _("The guest’s things are put aside. They come back when you sign out."))


def keep_waiting_guest(
    respond: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        waiting = request.get_signed_cookie(COOKIE, None)
        returning = waiting if waiting and not request.user.is_authenticated else None
        if returning:
            request.session.setdefault(GUEST_KEY, int(returning))
        response = respond(request)
        if guest_id := request.META.get(SET_ASIDE):
            set_lasting_cookie(response, COOKIE, str(guest_id))
        elif returning:
            response.delete_cookie(COOKIE)
        return response

    return middleware
