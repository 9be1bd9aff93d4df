"""The copies that the site makes of itself, under the data folder: when, and how many it keeps."""

import os
import re
import shutil
import sqlite3
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone

from golfsite.hosting.copies import DRAFT_PREFIX, MEGABYTE, copy_site, size_of
from golfsite.hosting.environment import KEY_FILE, SQLITE_FILE
from golfsite.hosting.folder_locks import one_at_a_time


class Occasion(StrEnum):
    DAILY = "daily"
    UPGRADE = "before-upgrade"
    BY_HAND = "by-hand"


KEPT = {Occasion.DAILY: 7, Occasion.UPGRADE: 2, Occasion.BY_HAND: 3}
LONGEST_KEPT = timedelta(days=30)
BETWEEN_DAILIES = timedelta(days=1)
LEAST_SPARE = 50 * MEGABYTE
STAMP = "%Y-%m-%d-%H%M%S"
OWN_NAME = re.compile(rf"golf-(\d{{4}}-\d\d-\d\d-\d{{6}})-({'|'.join(Occasion)})")


class Backup(NamedTuple):
    made_at: datetime
    occasion: Occasion
    path: Path

    @property
    def expired(self) -> bool:
        return self.made_at < timezone.now() - LONGEST_KEPT


def folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def kept(occasion: Occasion | None = None) -> list[Backup]:
    """The latest first. A host may keep other things in that folder, which are no business of the site's."""
    found = []
    for database in folder().glob(f"*/{SQLITE_FILE}"):
        if (named := OWN_NAME.fullmatch(database.parent.name)) and occasion in (None, named[2]):
            made_at = datetime.strptime(named[1], STAMP).replace(tzinfo=UTC)
            found.append(Backup(made_at, Occasion(named[2]), database.parent))
    return sorted(found, reverse=True)


def next_due() -> datetime:
    """A copy that is dated in the future, by a wrong clock, does not put it off."""
    now = timezone.now()
    return next((each.made_at + BETWEEN_DAILIES for each in kept(Occasion.DAILY) if each.made_at <= now), now)


def make_daily_if_due() -> None:
    if next_due() <= timezone.now():
        make(Occasion.DAILY)


def make(occasion: Occasion) -> Path:
    with one_at_a_time("copying"):
        for draft in folder().glob(f"{DRAFT_PREFIX}*"):  # of a copy that was killed
            shutil.rmtree(draft)
        with suppress(sqlite3.Error, OSError):  # the copy then fails too, and says why
            _make_room()
        target = folder() / f"golf-{timezone.now():{STAMP}}-{occasion}"
        if target.exists():
            _delete(target)  # from this same second
        copy_site(settings.DATA_DIR, target, _spare())
        _delete_old(but=target)
    return target


def make_for_host(target: Path) -> None:
    """It is theirs, so it is never deleted. Only the site's own disk needs room to spare."""
    nearest = next(filter(os.path.exists, target.absolute().parents))
    same_disk = nearest.stat().st_dev == settings.DATA_DIR.stat().st_dev
    with one_at_a_time("copying"):
        copy_site(settings.DATA_DIR, target, _spare() if same_disk else 0)


def _spare() -> int:
    """Room for the database to double, as an upgrade may make it."""
    return LEAST_SPARE + Path(settings.DATA_DIR, SQLITE_FILE).stat().st_size


def _make_room() -> None:
    """The oldest copies give way, if that is enough. The latest never does, nor an upgrade's in its time."""
    ordinary = [each for each in kept() if each.occasion != Occasion.UPGRADE or each.expired]
    short = size_of(settings.DATA_DIR) + _spare() - shutil.disk_usage(folder()).free
    going = []
    for each in reversed(ordinary[1:]):
        if short > 0:
            going.append(each.path)
            short -= (each.path / SQLITE_FILE).stat().st_size
    for path in going if short <= 0 else ():
        _delete(path)


def _delete_old(but: Path) -> None:
    """Only after a good copy, so a site whose copies are failing keeps those that it has."""
    for occasion, most in KEPT.items():
        for later, each in enumerate(kept(occasion)):
            if each.path != but and (later >= most or each.expired):
                _delete(each.path)


def _delete(backup: Path) -> None:
    for name in (SQLITE_FILE, KEY_FILE):
        (backup / name).unlink(missing_ok=True)
    with suppress(OSError):  # the host has put something there
        backup.rmdir()
