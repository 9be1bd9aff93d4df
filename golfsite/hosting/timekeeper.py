"""A thread in each worker. It writes the heartbeat (see `games.play.outages`) and starts the jobs."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, Thread, current_thread
from typing import Any

from django.db import DatabaseError, InterfaceError, connection

from games.play.outages import beat
from golfsite.hosting import jobs, timeouts

logger = logging.getLogger(__name__)

LOOK_EVERY_SECONDS = 1
_started = Lock()  # taken for good


def start(**_: Any) -> None:
    """Call in the process that serves, since no thread survives a fork. It receives `request_started` too."""
    if _started.acquire(blocking=False):
        Thread(target=_keep_time, daemon=True).start()


def _keep_time() -> None:
    working: dict[Thread, jobs.Lane] = {}
    scheduled = False
    while True:
        with _surviving_faults():
            beat()
            if not scheduled:
                for chore in jobs.chores():
                    chore.schedule()
                scheduled = True
            working = {thread: lane for thread, lane in working.items() if thread.is_alive()}
            jobs.keep_holding([thread.name for thread in working])
            for lane in jobs.Lane:
                if (
                    list(working.values()).count(lane) < lane.width
                    and jobs.ready(jobs.in_lane(lane)).exists()
                ):
                    thread = Thread(target=_work, args=[lane], name=jobs.new_holder(), daemon=True)
                    working[thread] = lane
                    thread.start()
        time.sleep(LOOK_EVERY_SECONDS)


def _work(lane: jobs.Lane) -> None:
    with _surviving_faults():
        timeouts.COMMAND.apply(connection)  # nobody is waiting, and a job that is done must be noted as done
        while jobs.run_next(jobs.in_lane(lane), current_thread().name):
            pass
    connection.close()


@contextmanager
def _surviving_faults() -> Iterator[None]:
    try:
        yield
    except (DatabaseError, InterfaceError):
        connection.close()  # the missing beat is the report, and requests log the cause
    except Exception:
        logger.exception("Timed work failed")
