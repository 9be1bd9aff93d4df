"""Long runs of writes, cut up so that no press waits long for the database."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from django.db import connection
from django.db.models import QuerySet

BATCH = 100

Rows = TypeVar("Rows", bound=QuerySet[Any])


@contextmanager
def pausing_afterwards() -> Iterator[None]:
    """For as long as the write took. SQLite's writers do not queue, so the lock must often be free."""
    began = time.monotonic()
    yield
    if connection.vendor == "sqlite":
        time.sleep(time.monotonic() - began)


def delete_in_batches(unwanted: Rows, delete: Callable[[Rows], object] = QuerySet.delete) -> int:
    found = list(unwanted.values_list("pk", flat=True))
    for start in range(0, len(found), BATCH):
        with pausing_afterwards():
            delete(unwanted.filter(pk__in=found[start : start + BATCH]))
    return len(found)
