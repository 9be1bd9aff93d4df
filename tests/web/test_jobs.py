"""Timed work, with tasks of the tests' own. tests/hosting has the real threads and a real restart."""

from datetime import timedelta

import pytest
from django.db import transaction

from golfsite.hosting import jobs
from golfsite.models import Job
from tests.friends import StoppedClock
from tests.rounds import at_once
from tests.timed_work import do_due_work

pytestmark = pytest.mark.django_db


@pytest.fixture
def clock(monkeypatch):
    return StoppedClock(monkeypatch)


@pytest.fixture
def task(monkeypatch):
    monkeypatch.setattr(jobs, "TASKS", {})
    return lambda work, **more: jobs.task("test", "A test", jobs.Lane.MAIL, **more)(work)


def test_jobs_run_when_due_the_longest_waiting_first_and_one_for_each_thing(task, clock):
    noting = task((done := []).append)
    for about, minutes in ((1, 9), (2, 2), (3, 1), (1, 3), (4, 60)):
        noting.schedule(about, clock.time + timedelta(minutes=minutes))
    do_due_work()
    assert done == []
    clock.skip(minutes=10)
    do_due_work()
    assert (done, Job.objects.get().about) == ([3, 2, 1], 4)


def test_a_job_goes_with_the_transaction_that_scheduled_it(task):
    with transaction.atomic():
        task(print).schedule()
        transaction.set_rollback(True)
    assert not Job.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_workers_that_look_together_do_each_job_once(task):
    def work_through():
        holder = jobs.new_holder()
        while jobs.run_next(Job.objects.all(), holder):
            pass

    noting = task((done := []).append)
    for about in range(40):
        noting.schedule(about)
    at_once(*[work_through] * 4)
    assert sorted(done) == list(range(40))


def test_a_failure_is_tried_again_ever_later_and_at_last_given_up(task, clock):
    def fail(about):
        raise jobs.JobError("No luck.")

    task(fail, most_tries=12).schedule()
    waits = []
    while do_due_work() or (job := Job.objects.get()).due_at:
        waits.append((job.due_at - clock.time).total_seconds())
        clock.time = job.due_at
    assert waits == [10, 20, 40, 80, 160, 320, 640, 1280, 2560, 3600, 3600]
    assert (job.failures, job.fault) == (12, "No luck.")


def test_a_job_stays_with_its_worker_until_that_has_gone(task, clock):
    def be_killed_the_first_time(about):
        runs.append(about)
        if len(runs) == 1:
            raise SystemExit

    runs = []
    task(be_killed_the_first_time).schedule()
    with pytest.raises(SystemExit):
        jobs.run_next(Job.objects.all(), "first")
    for _ in range(5):
        clock.skip(seconds=15)
        jobs.keep_holding(["first"])
        do_due_work()
    assert len(runs) == 1
    clock.skip(seconds=21)
    do_due_work()
    assert (len(runs), Job.objects.count()) == (2, 0)


def test_a_job_that_is_scheduled_while_it_runs_runs_again(task):
    def be_asked_again(about):
        runs.append(about)
        if len(runs) == 1:
            asked.schedule()

    runs, asked = [], task(be_asked_again)
    asked.schedule()
    do_due_work()
    assert (len(runs), Job.objects.count()) == (2, 0)
