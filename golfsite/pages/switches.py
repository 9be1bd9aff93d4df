"""Large print, and silencing the computer players. Each is a cookie, so that it works with no JavaScript."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.table.paths import next_path

LARGE_PRINT = "large_print"  # base.html reads it
LASTS = timedelta(days=400)  # the most that browsers allow


@require_safe
@never_cache
def switch(request: HttpRequest, cookie: str, on: bool) -> HttpResponse:
    """A link will do, since nothing is stored here."""
    response = redirect(next_path(request.GET) or "home")
    if on:
        response.set_cookie(cookie, "on", max_age=LASTS, samesite="Lax", httponly=True)
    else:
        response.delete_cookie(cookie)
    return response
