"""Email for a player whose turn has come at a friends' table, unless they move or come back to it first."""

from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext, gettext_noop

from games.play.models import Seat
from games.table.viewers import Viewer
from games.words.matches import game_name
from golfsite.accounts import mail
from golfsite.accounts.models import User
from golfsite.hosting.jobs import Lane, task

BETWEEN_REMINDERS = timedelta(hours=6)
IN_SIGHT_FOR = timedelta(seconds=45)  # a page that is in sight asks for its table more often than this


def set_reminders(user: User, wanted: bool) -> None:
    User.objects.filter(pk=user.pk, email=user.email).update(reminders_to=user.email if wanted else "")


def turn_has_reached(seat: Seat, **_: Any) -> None:
    """Receives `turn_reached`. A page that is open may be in sight, and gets time to say so."""
    all_together = len(seat.match.people) == len(seat.on_device) > 1  # so nobody is kept waiting
    if settings.CAN_SEND_EMAIL and not all_together and _wanting(seat).exists():
        remind.schedule(seat.pk, None if seat.away else timezone.now() + IN_SIGHT_FOR)


def turn_is_seen(seat: Seat, returning: bool, **_: Any) -> None:
    """Receives `turn_seen`. A page left in sight may have nobody at it, so that only delays it."""
    if settings.CAN_SEND_EMAIL and (waiting := remind.job(seat.pk)).exists():
        if returning:
            waiting.delete()
        else:
            later = timezone.now() + IN_SIGHT_FOR
            waiting.filter(due_at__lt=later).update(due_at=later)


@task("reminder", gettext_noop("A reminder of a turn"), Lane.MAIL, mail.MOST_TRIES)
def remind(seat_id: int) -> datetime | None:
    began = timezone.now()  # the next turn may come while the mail is going
    waited_for = Seat.objects.playing().filter(pk=seat_id, waited_for_since__isnull=False)
    seat = waited_for.select_related("match").first()
    if seat is None or (user := _wanting(seat).first()) is None:
        return None
    if seat.reminded_at and seat.waited_for_since and seat.reminded_at > seat.waited_for_since:
        return None  # of this same turn
    if seat.reminded_at and (rested := seat.reminded_at + BETWEEN_REMINDERS) > began:
        return rested
    viewer, stop = Viewer(seat), mail.signed_link(user, mail.LinkFor.STOPPING)
    mail.send(
        user,
        gettext("Your turn at Golf"),
        "reminder",
        stop,
        game=game_name(viewer.match.rules),
        opponents=viewer.opponent_names,
        hole=viewer.match.hole_number,
        holes=viewer.match.length,
        link=mail.public_link(viewer.url),
    )
    Seat.objects.filter(pk=seat_id).update(reminded_at=began)
    return None


def _wanting(seat: Seat) -> QuerySet[User]:
    """The owner of the device at which it is played."""
    return User.objects.filter(
        golfer__seats=seat.shares_with_id or seat.pk, is_active=True, reminders_to=F("email")
    ).exclude(email="")
