"""Locks on the data folder, between the processes of one machine."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError

from golfsite.hosting import environment


@contextmanager
def one_at_a_time(doing: str) -> Iterator[None]:
    with _lock_file(doing) as marker:
        locks.lock(marker, locks.LOCK_EX)
        yield


@contextmanager
def serving() -> Iterator[None]:
    """Marks the data folder as in use, by any number of servers."""
    with _lock_file("serving") as marker:
        locks.lock(marker, locks.LOCK_SH)
        yield


@contextmanager
def nobody_serving() -> Iterator[None]:
    """For a command that would lose moves if play went on. A server that starts meanwhile waits."""
    with _lock_file("serving") as marker:
        if not locks.lock(marker, locks.LOCK_EX | locks.LOCK_NB):
            raise CommandError(f"Stop the server that is using {settings.DATA_DIR} first.")
        yield


def _lock_file(doing: str) -> IO[str]:
    try:
        return Path(settings.DATA_DIR, f"{doing}.lock").open("a")
    except OSError as fault:
        raise environment.unwritable(settings.DATA_DIR, fault) from None
