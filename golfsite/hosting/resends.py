"""A form that is sent twice has one effect: its first reply is kept, and a resend gets that again."""

import json
import logging
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import Error, IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import CsrfViewMiddleware
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.play.limits import network_of
from golfsite.hosting.faults import plain_page
from golfsite.hosting.logs import first_line
from golfsite.models import Receipt

logger = logging.getLogger(__name__)

TOKEN_FIELD = "resend_token"
CSRF_FIELD = "csrfmiddlewaretoken"
VIEW_FAILED = "golf.view_failed"
WAIT_SECONDS = 5  # for the first sending to be answered
LONGEST_REQUEST = timedelta(seconds=15)  # one that is older is not waited for
LONGEST_LOCATION = 1000
RECEIPTS_LAST = timedelta(days=30)
MOST_RECEIPTS = 2000  # of one network. The oldest make way, so no form is ever refused


class ResendMiddleware:
    """Stands outside the session's middleware, so as to keep the cookies that the first reply set."""

    def __init__(self, respond: Callable[[HttpRequest], HttpResponse]) -> None:
        self.respond = respond
        self.csrf = CsrfViewMiddleware(respond)

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method != "POST" or not request.POST.get(TOKEN_FIELD):
            return self.respond(request)
        receipt = Receipt(
            key=_form_digest(request),
            csrf_token=_digest(request.POST.get(CSRF_FIELD)),
            browser_before=_browser_digest(request.COOKIES),
            network=_digest(network_of(request))[:16],
        )
        first = Receipt.objects.filter(key=receipt.key).first()
        if first and (first.csrf_token, first.browser_after) == (receipt.csrf_token, receipt.browser_before):
            _renew_csrf_token(request)
        if refusal := self.csrf.process_view(request, self.respond, (), {}):
            return refusal
        if first := _claim(receipt, first):
            return _answer_again(first, receipt.browser_before)
        response = self.respond(request)
        try:
            _keep(receipt, request, response)
        except Error as fault:
            # The form has had its effect, so its reply must still go out.
            logger.error("A form's reply was not kept: %s", first_line(fault))
        return response

    def process_exception(self, request: HttpRequest, fault: Exception) -> None:
        """A view writes in one transaction, so one that fails has done nothing."""
        request.META[VIEW_FAILED] = True


def _renew_csrf_token(request: HttpRequest) -> None:
    """Signing in or out changes the CSRF cookie, which must not void a resend of the form that did it."""
    fields = request.POST.copy()
    fields[CSRF_FIELD] = request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
    request.POST = fields  # type: ignore[assignment]


def _claim(receipt: Receipt, first: Receipt | None) -> Receipt | None:
    """Stores the receipt, unless the form was sent before: then it waits for that one to be answered."""
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        if first is None:
            with suppress(IntegrityError), transaction.atomic():  # another worker may be quicker
                receipt.save(force_insert=True)
                _drop_oldest(receipt.network)
                return None
        elif (
            first.location or timezone.now() - first.sent_at > LONGEST_REQUEST or time.monotonic() > deadline
        ):
            return first
        time.sleep(0.05)
        first = Receipt.objects.filter(key=receipt.key).first()


def _drop_oldest(network: str) -> None:
    latest_first = Receipt.objects.filter(network=network).order_by("-sent_at")
    Receipt.objects.filter(pk__in=latest_first.values("pk")[MOST_RECEIPTS:]).delete()


def _keep(receipt: Receipt, request: HttpRequest, response: HttpResponse) -> None:
    """A form that has had its effect redirects. A refusal, or a call to sign in, frees it again."""
    if response.status_code >= 500 and VIEW_FAILED not in request.META:
        return  # the fault may have come after the effect, so the form stays claimed
    signing_in = (reverse(settings.LOGIN_URL), reverse("admin:login"))
    if not isinstance(response, HttpResponseRedirect) or response.url.startswith(signing_in):
        receipt.delete()
        return
    cookies = {name: cookie.value for name, cookie in response.cookies.items()}
    user = getattr(request, "user", None)
    Receipt.objects.filter(key=receipt.key).update(
        location=response.url if len(response.url) <= LONGEST_LOCATION else reverse("home"),
        cookies=[cookie.OutputString() for cookie in response.cookies.values()],
        browser_after=_browser_digest(request.COOKIES | cookies),
        user=user and user.pk,
    )


def _answer_again(first: Receipt, browser: str) -> HttpResponse:
    if not first.location:
        return plain_page("faults/unanswered.html", 409)
    response = HttpResponseRedirect(first.location)
    for cookie in first.cookies:
        response.cookies.load(cookie)
    session = response.cookies.get(settings.SESSION_COOKIE_NAME)
    session_ended = session and session.value and not Session.objects.filter(pk=session.value).exists()
    if session_ended or browser not in (first.browser_before, first.browser_after):
        return plain_page("faults/already_sent.html", 409)
    return response


def _form_digest(request: HttpRequest) -> str:
    """Covers every field, so a resend needs the same password.

    One field is the random resend token, which is never stored, so the digest gives no password away.
    """
    fields = sorted(field for field in request.POST.lists() if field[0] != CSRF_FIELD)
    return _digest([request.get_full_path(), fields])


def _browser_digest(cookies: Mapping[str, str]) -> str:
    return _digest(
        [cookies.get(name, "") for name in (settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME)]
    )


def _digest(value: object) -> str:
    return salted_hmac("resend", json.dumps(value), algorithm="sha256").hexdigest()
