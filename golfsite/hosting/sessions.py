"""The session's cookie, whose name differs for each installation, and the limit on new sessions."""

from django.conf import settings
from django.contrib.sessions import middleware
from django.http import HttpRequest, HttpResponse

from games.play.limits import LimitError, Started, count_started
from golfsite.hosting.faults import limit_page

OLD_COOKIE_NAME = "sessionid"  # release 1.0's, and that of any other Django site on the same host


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
