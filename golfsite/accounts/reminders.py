"""Email for a member whose turn has come at a friends' table while they have no page open."""

import logging
from collections.abc import Callable
from datetime import timedelta
from functools import cache, partial
from queue import SimpleQueue
from threading import Thread, Timer
from typing import Any

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.db import connection, transaction
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from games.play.models import Seat
from games.play.point_of_view import PointOfView
from golfsite.accounts.models import User

logger = logging.getLogger(__name__)

BETWEEN_REMINDERS = timedelta(hours=6)
CONFIRM_WITHIN = timedelta(days=3)
CONFIRM, STOP = "confirm reminders", "stop reminders"

Job = Callable[[], None]


def link_for(user: User, purpose: str) -> str:
    """It is good only for the address that it is sent to."""
    name = "account_confirm_reminders" if purpose == CONFIRM else "account_stop_reminders"
    return _address(reverse(name, args=[signing.dumps([user.pk, user.email], salt=purpose)]))


def user_of_link(key: str, purpose: str) -> User | None:
    try:
        pk, email = signing.loads(key, salt=purpose, max_age=CONFIRM_WITHIN if purpose == CONFIRM else None)
    except signing.BadSignature:
        return None
    return User.objects.filter(pk=pk, email=email).first()


def ask_to_confirm(user: User) -> None:
    _mail(user, "Confirm your Golf reminders", "confirm_reminders", link=link_for(user, CONFIRM)).send()


def set_reminders(user: User, wanted: bool) -> None:
    User.objects.filter(pk=user.pk, email=user.email).update(reminders_to=user.email if wanted else "")


def turn_has_reached(seat: Seat, **_: Any) -> None:
    """Receives `turn_reached`. All the work is left to another thread, so a press never waits for it."""
    if settings.CAN_SEND_EMAIL:
        transaction.on_commit(lambda: _waiting().put(partial(remind, seat.pk)))


def remind(seat_id: int, *, last_look: bool = False) -> None:
    """If they want it, are still waited for and away, and have had none from this table lately."""
    waited_for = Seat.objects.playing().filter(pk=seat_id, waited_for_since__isnull=False)
    due = waited_for.exclude(reminded_at__gt=timezone.now() - BETWEEN_REMINDERS)
    seat = due.select_related("golfer__user", "match").first()
    user = seat and seat.golfer and seat.golfer.user
    if not (seat and user and user.is_active and user.wants_reminders):
        return
    if seat.present_until and not seat.away and not last_look:
        # A page that has only just closed still counts as open for a few seconds.
        _later(seat.present_until - timezone.now(), partial(remind, seat_id, last_look=True))
    elif due.exclude(present_until__gt=timezone.now()).update(reminded_at=timezone.now()):
        pov, stop = PointOfView(seat), link_for(user, STOP)
        mail = _mail(user, "Your turn at Golf", "reminder", pov=pov, link=_address(pov.url), stop=stop)
        mail.extra_headers["List-Unsubscribe"] = f"<{stop}>"
        mail.send()


def _later(wait: timedelta, job: Job) -> None:
    timer = Timer(wait.total_seconds(), _waiting().put, [job])
    timer.daemon = True
    timer.start()


@cache
def _waiting() -> SimpleQueue[Job]:
    """Made on first use, so each worker process has its own."""
    queue: SimpleQueue[Job] = SimpleQueue()
    Thread(target=_do_each, args=[queue], daemon=True).start()
    return queue


def _do_each(queue: SimpleQueue[Job]) -> None:
    while True:
        job = queue.get()
        try:
            connection.close_if_unusable_or_obsolete()
            job()
        except Exception as fault:
            # Only the kind of fault, since its message may hold the address.
            logger.error("A reminder was not sent: %s", type(fault).__name__)


def _mail(user: User, subject: str, template: str, **context: object) -> EmailMessage:
    body = render_to_string(f"account/email/{template}.txt", {"username": user.username, **context})
    return EmailMessage(subject, body, to=[user.email])


def _address(path: str) -> str:
    assert settings.PUBLIC_URL  # no mail is sent without one
    return f"{settings.PUBLIC_URL.geturl()}{path}"
