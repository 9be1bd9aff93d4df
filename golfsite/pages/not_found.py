"""An address that leads nowhere, though it may nearly have."""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import is_valid_path
from django.utils.encoding import escape_uri_path

# What a chat app takes into a link from the sentence around it.
PUNCTUATION = re.compile(r"[\W_]{1,8}$")
INVITATIONS = ("/join/", "/event/", "/challenge/", "/group/")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if meant := (_table_of_press(request) if request.method == "POST" else _without_punctuation(request)):
        return redirect(meant)
    return render(request, "404.html", {"invitation": request.path.startswith(INVITATIONS)}, status=404)


def _without_punctuation(request: HttpRequest) -> str | None:
    if query := request.META.get("QUERY_STRING"):
        bare = PUNCTUATION.sub("", query)
        return f"{escape_uri_path(request.path)}?{bare}" if bare != query and request.resolver_match else None
    bare = PUNCTUATION.sub("", request.path)
    if not bare or request.path in (bare, f"{bare}/"):
        return None
    return next((escape_uri_path(path) for path in (bare, f"{bare}/") if is_valid_path(path)), None)


def _table_of_press(request: HttpRequest) -> str | None:
    """If it left the browser just as a sign-in in another tab replaced its cookie."""
    table = re.match("/match/[a-z0-9]+/", request.path)
    replaced = settings.SESSION_COOKIE_NAME in request.COOKIES and request.session.is_empty()
    return table[0] if table and replaced else None
