"""The cache in the database, where the limits are counted."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.core.cache.backends import db
from django.db import DatabaseError, IntegrityError, InterfaceError, OperationalError, connection, transaction
from django.utils import timezone

from games.play.locks import BATCH, pausing_afterwards

LOCK_SECONDS = 1


class DatabaseCache(db.DatabaseCache):
    """Django's own ignores a write that fails, and allauth then takes a full disk for too many tries."""

    def add(self, key: str, *args: Any, **kwargs: Any) -> bool:
        """allauth would also take one of its locks for too many tries, if an outage has left it behind."""
        deadline = time.monotonic() + LOCK_SECONDS
        while True:
            with _raising_faults():
                added = super().add(key, *args, **kwargs)
            if added or not key.endswith(":lock"):
                return added
            if time.monotonic() > deadline:
                raise OperationalError("a limit is locked")
            time.sleep(0.05)

    def set(self, *args: Any, **kwargs: Any) -> None:
        with _raising_faults():
            super().set(*args, **kwargs)


def delete_expired() -> None:
    """Their keys hold visitors' addresses, and Django would leave them."""
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    some = "SELECT cache_key FROM cache WHERE expires < %s LIMIT %s"
    with connection.cursor() as cursor:
        while cursor.rowcount:  # which is -1 at first
            with pausing_afterwards():
                cursor.execute(f"DELETE FROM cache WHERE cache_key IN ({some})", [now, BATCH])


@contextmanager
def _raising_faults() -> Iterator[None]:
    """The transaction begins and commits out here, where Django's cache cannot catch what it raises."""
    with transaction.atomic(), connection.execute_wrapper(_raise_past_the_cache):
        yield


def _raise_past_the_cache(execute: Callable[..., Any], *statement: Any) -> Any:
    try:
        return execute(*statement)
    except IntegrityError:
        raise  # the key is there already, which is no fault
    except DatabaseError as fault:
        raise InterfaceError(*fault.args) from fault  # not a DatabaseError, so not caught
