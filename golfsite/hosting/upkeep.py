"""What the site does for itself, every hour or every day."""

import logging
from datetime import datetime, timedelta

from django.contrib.sessions.models import Session
from django.core.management import CommandError
from django.db import connection, transaction
from django.utils import timezone

from games.contests.events.accounts import forsaken_seasons
from games.contests.events.models import Event
from games.contests.events.results import store_results_of
from games.contests.events.rounds import delete_unplayed_rounds
from games.groups.accounts import forsaken_groups
from games.play.deleting import unused_courses
from games.play.locks import delete_in_batches
from games.play.models import Claim
from golfsite.hosting import backups, cache
from golfsite.hosting.jobs import JobError, Lane, task
from golfsite.hosting.outdated_reviews import review_batch
from golfsite.hosting.resends import RECEIPTS_LAST
from golfsite.models import Job, Receipt

logger = logging.getLogger(__name__)

HOUR = timedelta(hours=1)
FAILED_JOBS_LAST = timedelta(days=7)


@task("backup", "The daily backup", Lane.UPKEEP, chore=True)
def back_up(_: int) -> datetime | None:
    """It goes by the copies themselves, so a restart makes no extra one, and a lost one is soon replaced."""
    if connection.vendor != "sqlite":
        return None
    try:
        backups.make_daily_if_due()
    except CommandError as fault:
        raise JobError(str(fault)) from None
    return min(backups.next_due(), timezone.now() + HOUR)


@task("expiry", "Clearing what has expired", Lane.UPKEEP, chore=True)
def clear_expired(_: int) -> datetime:
    delete_expired()
    store_results_of(Event.objects.all())
    return timezone.now() + HOUR


@task("reviews", "Bringing old reviews up to date", Lane.UPKEEP, chore=True)
def review_outdated(before: int) -> None:
    """One batch, and then it rests for as long as that took. `before` is the match that it has reached."""
    began = timezone.now()
    batch = review_batch(before)
    for fault in batch.faults if batch else ():
        logger.warning("Not reviewed: %s", fault)
    with transaction.atomic():
        if not before:  # this run covers any that an earlier start left
            Job.objects.filter(task=review_outdated.name).exclude(about=0).delete()
        if batch:
            review_outdated.schedule(batch.oldest, at=timezone.now() + (timezone.now() - began))


def delete_expired() -> None:
    now = timezone.now()
    cache.delete_expired()
    delete_in_batches(Session.objects.filter(expire_date__lt=now))
    delete_in_batches(Receipt.objects.filter(sent_at__lt=now - RECEIPTS_LAST))
    delete_in_batches(Claim.objects.expired())
    delete_in_batches(Job.objects.filter(due_at=None, failed_at__lt=now - FAILED_JOBS_LAST))
    delete_unplayed_rounds()
    delete_in_batches(forsaken_seasons())
    delete_in_batches(forsaken_groups())
    delete_in_batches(unused_courses())
