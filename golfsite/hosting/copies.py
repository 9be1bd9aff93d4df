"""Copying an SQLite site. A copy is laid out as a data folder: the database and its secret key."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from django.core.management import CommandError

from golfsite.hosting.environment import KEY_FILE, SQLITE_FILE, sqlite_file

MEGABYTE = 1_000_000
DRAFT_PREFIX = "golf-unfinished-copy-"


def open_site(folder: Path, mode: str = "rw") -> closing[sqlite3.Connection]:
    if not (folder / SQLITE_FILE).is_file():
        raise CommandError(f"There is no {SQLITE_FILE} in {folder}.")
    return closing(
        sqlite3.connect(f"{(folder / SQLITE_FILE).absolute().as_uri()}?mode={mode}", timeout=10, uri=True)
    )


def migrations_in(folder: Path) -> set[tuple[str, str]]:
    with open_site(folder) as database:
        return set(database.execute("SELECT app, name FROM django_migrations"))


def size_of(folder: Path) -> int:
    """With what is still in the log, and without the pages that are free."""
    query = "SELECT (page_count - freelist_count) * page_size"
    with open_site(folder) as database:
        tables = "pragma_page_count, pragma_freelist_count, pragma_page_size"
        return int(database.execute(f"{query} FROM {tables}").fetchone()[0])


def megabytes(size: int) -> str:
    return f"{-(-size // MEGABYTE):,} MB"


def copy_site(source: Path, target: Path, spare: int = 0) -> None:
    """Safe during play. The folder appears whole and checked, with `spare` bytes left, or not at all."""
    try:
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if (short := size_of(source) + spare - shutil.disk_usage(target.parent).free) > 0:
            raise CommandError(f"The disk has no room for a copy of {source}: free {megabytes(short)} more.")
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=DRAFT_PREFIX) as drafts:
            _write(source, draft := Path(drafts, "copy"))
            draft.rename(target)
    except sqlite3.Error as fault:
        raise CommandError(f"Cannot copy {source / SQLITE_FILE}: {fault}.") from None
    except OSError as fault:
        raise CommandError(f"Cannot copy {source} to {target}: {fault.strerror}.") from None


def _write(source: Path, target: Path) -> None:
    target.mkdir(mode=0o700)
    with open_site(source) as original:
        # The database at one moment, row by row. A copy of its pages would bring deleted rows along.
        original.execute("VACUUM INTO ?", [str(sqlite_file(target))])
    with open_site(target) as copy:
        copy.execute("SELECT 1 FROM django_migrations")
        if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise CommandError(f"{source / SQLITE_FILE} is damaged.")
    if (source / KEY_FILE).exists():
        shutil.copyfile(source / KEY_FILE, target / KEY_FILE)
        (target / KEY_FILE).chmod(0o600)
    for path in target.iterdir():
        with path.open("ab") as file:
            os.fsync(file)
