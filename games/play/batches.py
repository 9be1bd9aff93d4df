"""Long runs of writes, cut up so that no press waits long for the database."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection
from django.db.models import Model, QuerySet

BATCH = 100


@contextmanager
def taking_turns() -> Iterator[None]:
    """Rests after a write. SQLite's writers do not queue, so a press needs the lock to be often free."""
    began = time.monotonic()
    yield
    if connection.vendor == "sqlite":
        time.sleep(time.monotonic() - began)


def delete_in_batches(unwanted: QuerySet[Model]) -> int:
    found = list(unwanted.values_list("pk", flat=True))
    for start in range(0, len(found), BATCH):
        with taking_turns():
            unwanted.filter(pk__in=found[start : start + BATCH]).delete()
    return len(found)
