"""Readies the database and the data folder, one server at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks
from django.core.management import CommandError, call_command
from django.db import connection

from golfsite.hosting import environment, static_files, timeouts
from golfsite.models import SigningKey, key_fingerprint

ADVISORY_LOCK = int.from_bytes(b"golf")


def prepare() -> None:
    with _lock_file("starting.lock") as starting:
        locks.lock(starting, locks.LOCK_EX)
        migrate()
        _check_secret_key()
        try:
            static_files.collect()
        except OSError as fault:
            raise environment.unwritable(settings.DATA_DIR, fault) from None


def migrate() -> None:
    """Servers that share a PostgreSQL have no folder in common, so they queue in the database."""
    try:
        timeouts.MIGRATION.apply(connection)
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        call_command("migrate", interactive=False, verbosity=0)
    finally:
        connection.close()  # which lets go of the lock


@contextmanager
def serving() -> Iterator[None]:
    """Marks the data folder as in use, by any number of servers."""
    with _lock_file("serving.lock") as marker:
        locks.lock(marker, locks.LOCK_SH)
        yield


@contextmanager
def nobody_serving() -> Iterator[None]:
    """For a command that would lose moves if play went on. A server that starts meanwhile waits."""
    with _lock_file("serving.lock") as marker:
        if not locks.lock(marker, locks.LOCK_EX | locks.LOCK_NB):
            raise CommandError(f"Stop the server that is using {settings.DATA_DIR} first.")
        yield


def _lock_file(name: str) -> IO[str]:
    try:
        return Path(settings.DATA_DIR, name).open("a")
    except OSError as fault:
        raise environment.unwritable(settings.DATA_DIR, fault) from None


def _check_secret_key() -> None:
    """With another key every cookie reads as a stranger's, and guests would quietly lose their matches."""
    if SigningKey.objects.get_or_create(pk=1)[0].fingerprint != key_fingerprint():
        raise ImproperlyConfigured(
            "this database is used with another secret key: set GOLF_SECRET_KEY to that one, "
            "or run `golf manage adopt_secret_key` to sign everyone out"
        )
