"""Sessions: reading one, and its cookie, whose name differs for each installation."""

from datetime import datetime
from typing import Any

from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games.play.limits import LimitError, Started, count_started
from games.play.prepared import prepared
from golfsite.hosting.faults import limit_page

OLD_COOKIE_NAME = "sessionid"  # release 1.0's, and that of any other Django site on the same host


class SessionStore(db.SessionStore):
    """Stored sessions are signed with this class's name, so it must stay that of Django's."""

    def load(self) -> dict[str, Any]:
        """As Django does, but with a prepared query, since every press makes it."""
        rows = _session_data(self.session_key or "", timezone.now())
        return self.decode(rows[0][0]) if rows else super().load()


@prepared
def _session_data(key: str, now: datetime) -> "QuerySet[Session, tuple[str]]":
    return Session.objects.filter(pk=key, expire_date__gt=now).values_list("session_data")


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        old_key = request.COOKIES.get(OLD_COOKIE_NAME)
        if old_key and request.session.session_key is None and request.session.exists(old_key):
            request.session = self.SessionStore(old_key)
            request.session.modified = True  # which sets the cookie under its new name

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """A request that crosses a sign-in finds its session gone, and must not delete the new cookie."""
        if request.session.is_empty() and not request.session.modified:
            request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)
        elif request.session.session_key is None and not request.session.is_empty():
            # Even a GET can store one, as when a reset link is opened.
            try:
                count_started(request, Started.GUESTS)
            except LimitError as fault:
                return limit_page(fault)
        return super().process_response(request, response)
