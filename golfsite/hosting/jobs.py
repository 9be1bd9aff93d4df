"""Timed work: rows that are due at a time, which one worker does, and which are tried again if that fails.

A job is deleted only after its task has run. One that is cut short runs again, so a task must allow for that.
"""

import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from django.db import Error
from django.db.models import Q, QuerySet
from django.utils import timezone

from golfsite.hosting.logs import first_line
from golfsite.models import Job

logger = logging.getLogger(__name__)

HOLD = timedelta(seconds=20)  # renewed while the job runs, so it lapses only if its worker has gone
FIRST_RETRY = timedelta(seconds=10)  # each later one waits twice as long
LONGEST_RETRY = timedelta(hours=1)


class Lane(StrEnum):
    """Jobs wait only for others in their own lane."""

    MAIL = "mail"
    PUSH = "push"
    UPKEEP = "upkeep"

    @property
    def width(self) -> int:
        """How many a worker may do at once. A push service that stalls must not hold up the others."""
        return 4 if self is Lane.PUSH else 1


class JobError(Exception):
    """A failure in words that are fit for the log and the host's page."""


Work = Callable[[int], datetime | None]  # given what the job is about, it returns when to run again, if ever


@dataclass(frozen=True)
class Task:
    name: str  # stored in its jobs, so it must never change
    label: str  # for the host's page and the log
    work: Work
    lane: Lane
    most_tries: int | None
    chore: bool  # it is scheduled at every start, and says when it is next due

    def schedule(self, about: int = 0, at: datetime | None = None) -> None:
        """It replaces a job that is waiting. Call it in the transaction that makes the work necessary."""
        Job.objects.bulk_create(
            [Job(task=self.name, about=about, due_at=at or timezone.now())],
            update_conflicts=True,
            unique_fields=["task", "about"],
            update_fields=["due_at", "failures"],
        )

    def job(self, about: int = 0) -> QuerySet[Job]:
        return Job.objects.filter(task=self.name, about=about)

    def try_now(self, about: int) -> bool:
        """Runs it once, in this thread, and returns whether it is done. If not, the job is still there."""
        with suppress(Error):
            run_next(self.job(about), new_holder())
            return not self.job(about).exists()
        return False


TASKS: dict[str, Task] = {}


def task(
    name: str, label: str, lane: Lane, most_tries: int | None = None, *, chore: bool = False
) -> Callable[[Work], Task]:
    def register(work: Work) -> Task:
        TASKS[name] = Task(name, label, work, lane, most_tries, chore)
        return TASKS[name]

    return register


def chores() -> list[Task]:
    return [each for each in TASKS.values() if each.chore]


def label_of(job: Job) -> str:
    return TASKS[job.task].label if job.task in TASKS else job.task


def new_holder() -> str:
    return secrets.token_hex(16)


def in_lane(lane: Lane) -> QuerySet[Job]:
    return Job.objects.filter(task__in=[each.name for each in TASKS.values() if each.lane is lane])


def ready(jobs: QuerySet[Job]) -> QuerySet[Job]:
    now = timezone.now()
    return jobs.filter(Q(held_until=None) | Q(held_until__lt=now), due_at__lte=now)


def run_next(jobs: QuerySet[Job], holder: str) -> bool:
    """The one that has been due for longest. Returns whether there was one."""
    job = ready(jobs).order_by("due_at").first()
    if job is None:
        return False
    row, hold = Job.objects.filter(pk=job.pk), timezone.now() + HOLD
    # Of any number of workers that try this at once, one finds the row.
    if ready(row).update(held_by=holder, held_until=hold, due_at=job.due_at):
        _run(job, row.filter(due_at=job.due_at))
        row.filter(held_by=holder).update(held_by="", held_until=None)
    return True


def keep_holding(holders: list[str]) -> None:
    now = timezone.now()
    Job.objects.filter(held_by__in=holders, held_until__lt=now + HOLD * 3 / 4).update(held_until=now + HOLD)


def _run(job: Job, unchanged: QuerySet[Job]) -> None:
    """A job that is scheduled afresh while it runs is no longer `unchanged`, and so runs once more."""
    its_task = TASKS[job.task]
    try:
        again = its_task.work(job.about)
    except Exception as fault:
        words = first_line(fault)
        logger.error("%s failed: %s", its_task.label, words, exc_info=not isinstance(fault, JobError | Error))
        failures, now = job.failures + 1, timezone.now()
        wait = min(FIRST_RETRY * 2 ** min(job.failures, 20), LONGEST_RETRY)
        retry = None if failures == its_task.most_tries else now + wait
        unchanged.update(due_at=retry, failures=failures, failed_at=now, fault=words)
        return
    if again:
        unchanged.update(due_at=again, failures=0, failed_at=None, fault="")
    else:
        unchanged.delete()
