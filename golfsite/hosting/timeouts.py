"""Limits on how long the database may keep a process waiting."""

from typing import Any, NamedTuple

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created


class Timeouts(NamedTuple):
    """In seconds. SQLite runs inside the process, so it can only ever wait for a lock."""

    lock: int
    statement: int

    def apply(self, connection: BaseDatabaseWrapper, **_: Any) -> None:
        # Not among the connection's options, since a pooler would refuse them there.
        with connection.cursor() as cursor:
            if connection.vendor == "sqlite":
                cursor.execute(f"PRAGMA busy_timeout = {self.lock * 1000}")
            else:
                cursor.execute(f"SET lock_timeout = '{self.lock}s'")
                cursor.execute(f"SET statement_timeout = '{self.statement}s'")

    def apply_to_new_connections(self) -> None:
        connection_created.disconnect(dispatch_uid=__name__)
        connection_created.connect(self.apply, weak=False, dispatch_uid=__name__)


HOUR = 60 * 60
REQUEST = Timeouts(lock=3, statement=8)
COMMAND = Timeouts(lock=60, statement=HOUR)
MIGRATION = Timeouts(lock=HOUR, statement=HOUR)  # another server may be migrating first
