"""Whatever migrates the database, a copy comes first. And no release touches the database of a later one."""

import shlex
import sqlite3
import sys
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from golfsite.hosting import backups
from golfsite.hosting.copies import migrations_in

Migrations = Collection[tuple[str, str]]


def from_later_release(applied: Migrations) -> str | None:
    """One of them that this release does not have."""
    return min((".".join(key) for key in applied if key not in _known_migrations()), default=None)


def refuse_newer_database() -> None:
    if unknown := from_later_release(MigrationRecorder(connection).applied_migrations()):
        raise ImproperlyConfigured(
            f"this database is from a later release than {version('golf')} (it has the migration {unknown}): "
            "install that release, or restore a backup from before the upgrade"
        )


def before_migrating(plan: Collection[Any], **_: Any) -> None:
    """Receives `pre_migrate`."""
    if not plan:
        return
    if not (applied := set(MigrationRecorder(connection).applied_migrations())):
        _refuse_lost_database()
        return
    if connection.vendor != "sqlite":
        print("golf: upgrading the database. On PostgreSQL, backups are yours to make.", file=sys.stderr)
        return
    copy = _copy_from_before(applied)
    if copy is None:
        try:
            copy = backups.make(backups.Occasion.UPGRADE)
            _marker().write_text(copy.name)
        except (CommandError, OSError) as fault:
            raise ImproperlyConfigured(
                f"the upgrade did not start, so the release that you had still works. {fault}"
            ) from None
    print(f"golf: upgrading the database. A copy from before is in {copy}", file=sys.stderr)


def forget_unfinished(**_: Any) -> None:
    """Receives `post_migrate`. A restore ends an upgrade too."""
    with suppress(FileNotFoundError, NotADirectoryError):
        _marker().unlink()


def way_back(golf: list[str]) -> str | None:
    """For a host whose upgrade has stopped part-way."""
    if connection.vendor != "sqlite" or not (copy := _marked_copy()):
        return None
    return (
        "The upgrade is unfinished. Mend that and start again, and it carries on. "
        f"To go back instead, run `{shlex.join([*golf, 'manage', 'restore', str(copy)])}` with the same "
        "settings, and install the release that you had."
    )


def _refuse_lost_database() -> None:
    """Copies of a new, empty site would soon push out those of the real one."""
    if connection.vendor == "sqlite" and backups.kept():
        raise ImproperlyConfigured(
            f"the database is missing or empty, but there are backups in {backups.folder()}: "
            "put one back with `manage restore`, or move that folder away to start afresh"
        )


def _copy_from_before(applied: set[tuple[str, str]]) -> Path | None:
    """That of an upgrade which got some way. A copy made now would be of use to neither release."""
    with suppress(sqlite3.Error):
        if (copy := _marked_copy()) and migrations_in(copy) < applied:
            return copy
    return None


def _marked_copy() -> Path | None:
    name = _marker().read_text() if _marker().exists() else None
    return next((each.path for each in backups.kept() if each.path.name == name), None)


def _marker() -> Path:
    return backups.folder() / "golf-unfinished-upgrade"


@cache
def _known_migrations() -> set[tuple[str, str]]:
    on_disk = MigrationLoader(None).disk_migrations
    return {*on_disk, *(replaced for each in on_disk.values() for replaced in each.replaces)}
