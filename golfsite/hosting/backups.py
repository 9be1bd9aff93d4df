"""Copies of an SQLite site. A backup is laid out as a data folder: the database and its secret key."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.utils import timezone

from golfsite.hosting.environment import KEY_FILE, SQLITE_FILE, sqlite_file
from golfsite.hosting.startup import nobody_serving

# A log left beside a restored database would be replayed into it.
SITE_FILES = (SQLITE_FILE, f"{SQLITE_FILE}-wal", f"{SQLITE_FILE}-shm")


def back_up(folder: Path) -> None:
    """Safe during play. The folder appears whole and checked, or not at all."""
    if folder.exists():
        raise CommandError(f"{folder} already exists: name a new folder.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as drafts:
        draft = Path(drafts, "backup")
        _copy_site(settings.DATA_DIR, draft)
        draft.rename(folder)


def restore(folder: Path) -> Path:
    """Returns where the files that it replaced are kept."""
    site: Path = settings.DATA_DIR
    with nobody_serving(), tempfile.TemporaryDirectory(dir=site) as drafts:
        draft = Path(drafts, "restored")
        _copy_site(folder, draft)
        kept = Path(tempfile.mkdtemp(dir=site, prefix=f"replaced-{timezone.now():%Y-%m-%d}-"))
        restored = [path.name for path in draft.iterdir()]
        for name in {*SITE_FILES, *restored}:
            if (site / name).exists():
                (site / name).rename(kept / name)
        for name in restored:
            (draft / name).rename(site / name)
    return kept


def open_site(folder: Path) -> closing[sqlite3.Connection]:
    if not (folder / SQLITE_FILE).is_file():
        raise CommandError(f"There is no {SQLITE_FILE} in {folder}.")
    return closing(sqlite3.connect(folder / SQLITE_FILE, timeout=10))


def _copy_site(source: Path, target: Path) -> None:
    target.mkdir(mode=0o700)
    try:
        with open_site(source) as original, closing(sqlite3.connect(sqlite_file(target))) as copy:
            original.backup(copy)  # in one step, so it is the database at one moment
            copy.execute("PRAGMA journal_mode=DELETE")  # in WAL mode, even reading needs a writable folder
            (verdict,) = copy.execute("PRAGMA quick_check").fetchone()
            copy.execute("SELECT 1 FROM django_migrations")
    except sqlite3.Error as fault:
        raise CommandError(f"Cannot copy {source / SQLITE_FILE}: {fault}.") from None
    if verdict != "ok":
        raise CommandError(f"{source / SQLITE_FILE} is damaged.")
    if (source / KEY_FILE).exists():
        shutil.copy(source / KEY_FILE, target)
        with (target / KEY_FILE).open("a") as key:
            os.fsync(key)
