"""Sessions: reading one, and its cookie, whose name differs for each installation."""

from typing import Any

from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import db
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

OLD_COOKIE_NAME = "sessionid"  # release 1.0's, and that of any other Django site on the same host
SESSION = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


class SessionStore(db.SessionStore):
    """Stored sessions are signed with this class's name, so it must stay that of Django's."""

    def load(self) -> dict[str, Any]:
        """In plain SQL, since every press makes this query and the ORM is slow to build it."""
        with connection.cursor() as cursor:
            cursor.execute(
                SESSION, [self.session_key, connection.ops.adapt_datetimefield_value(timezone.now())]
            )
            row = cursor.fetchone()
        return self.decode(row[0]) if row else super().load()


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
        return super().process_response(request, response)
