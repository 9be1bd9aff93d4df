"""Deleting an account. It goes at once, with its name. Its matches follow as timed work, in small steps."""

from datetime import datetime
from itertools import islice

from django.contrib.admin.models import LogEntry
from django.contrib.auth import SESSION_KEY
from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Model
from django.utils import timezone

from games.contests.events.accounts import store_closed_rounds
from games.groups.accounts import forget_golfer
from games.play.deleting import deleting_in_steps
from games.play.locks import lock_user
from games.play.models import Golfer
from games.scorepad.keeping import forget_keeper
from games.words.names import FORMER_PLAYER
from golfsite.accounts.models import User
from golfsite.accounts.services import lock_to_rename
from golfsite.hosting.jobs import Lane, task

STEPS_IN_A_RUN = 20


@transaction.atomic
def delete_account(user: User) -> Golfer | None:
    """Returns its golfer, whom no browser can reach now, and whom `delete_matches` is to delete."""
    lock_user(user.pk, deleting=True)  # so that no other tab makes it a golfer meanwhile
    if golfer := Golfer.objects.filter(user=user).first():
        lock_to_rename(golfer)
        store_closed_rounds(golfer)
        forget_golfer(golfer)
        forget_keeper(golfer)
        golfer.seats.update(name=FORMER_PLAYER, shared=False)
        Golfer.objects.filter(pk=golfer.pk).update(user=None)
        golfer.standings.all().delete()
        golfer.devices.all().delete()
        _forget_in_admin(golfer)
        delete_matches.schedule(golfer.pk)
    delete_sessions.schedule(user.pk)
    _forget_in_admin(user)
    user.delete()
    return golfer


@task("deleted account's matches", "Removing a deleted account’s matches", Lane.UPKEEP)
def delete_matches(golfer_id: int) -> datetime | None:
    golfers = Golfer.objects.filter(pk=golfer_id)
    list(islice(deleting_in_steps(golfers), STEPS_IN_A_RUN))
    return timezone.now() if golfers.exists() else None


@task("deleted account's sessions", "Removing a deleted account’s sessions", Lane.UPKEEP)
def delete_sessions(user_id: int) -> None:
    """Those of its other browsers hold the name or address that signed in. Only decoding them tells whose."""
    sessions = Session.objects.iterator()
    for key in [each.pk for each in sessions if each.get_decoded().get(SESSION_KEY) == str(user_id)]:
        Session.objects.filter(pk=key).delete()


def _forget_in_admin(row: Model) -> None:
    """The admin's log of what staff did holds the player's name."""
    LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(row), object_id=row.pk).delete()
