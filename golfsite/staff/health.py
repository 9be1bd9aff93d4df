"""How the site is doing. Nothing here reads a whole table of any size."""

import shutil
from datetime import timedelta
from importlib.metadata import version
from typing import NamedTuple

from django.conf import settings
from django.db import connection
from django.utils import timezone

from games.play.models import Golfer, today
from golfsite.hosting import backups
from golfsite.hosting.copies import MEGABYTE
from golfsite.hosting.jobs import label_of
from golfsite.models import Job

LITTLE_DISK = 500 * MEGABYTE
BACKUP_IS_LATE = backups.BETWEEN_DAILIES + timedelta(hours=2)
WORK_IS_LATE = timedelta(minutes=10)
FAILURES_SHOWN = 3


class Health(NamedTuple):
    version: str
    makes_backups: bool
    backup: backups.Backup | None
    backup_is_late: bool
    free_disk: int
    disk_is_low: bool
    waiting: int
    work_is_late: bool
    failed: int
    latest_failures: list[tuple[str, Job]]  # each with its label
    played_today: int
    played_this_month: int
    sends_email: bool
    sends_pushes: bool


def health() -> Health:
    now, backup = timezone.now(), next(iter(backups.kept()), None)
    makes_backups, free = connection.vendor == "sqlite", shutil.disk_usage(settings.DATA_DIR).free
    waiting = Job.objects.filter(due_at__isnull=False).exclude(due_at__gt=now, failures=0)
    failed = Job.objects.filter(failures__gt=0)
    return Health(
        version=version("golf"),
        makes_backups=makes_backups,
        backup=backup,
        backup_is_late=makes_backups and (backup is None or backup.made_at < now - BACKUP_IS_LATE),
        free_disk=free,
        disk_is_low=free < LITTLE_DISK,
        waiting=waiting.count(),
        work_is_late=waiting.filter(due_at__lt=now - WORK_IS_LATE).exists(),
        failed=failed.count(),
        latest_failures=[(label_of(job), job) for job in failed.order_by("-failed_at")[:FAILURES_SHOWN]],
        played_today=Golfer.objects.filter(played_on=today()).count(),
        played_this_month=Golfer.objects.filter(played_on__gte=today().replace(day=1)).count(),
        sends_email=settings.CAN_SEND_EMAIL,
        sends_pushes=settings.CAN_PUSH,
    )
