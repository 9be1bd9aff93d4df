"""Putting a backup in place, and what that would lose."""

import sqlite3
import tempfile
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.utils import timezone

from golfsite.hosting import upgrades
from golfsite.hosting.copies import DRAFT_PREFIX, copy_site, migrations_in, open_site
from golfsite.hosting.environment import SQLITE_FILE

# A log left beside a restored database would be replayed into it.
SITE_FILES = (SQLITE_FILE, f"{SQLITE_FILE}-wal", f"{SQLITE_FILE}-shm")
# In SQL, since either database may be of any release. A row is known by what never changes in it.
KNOWN_BY = {"accounts_user": "id || ' ' || date_joined", "play_storedmatch": "code", "events_event": "code"}
OTHER = {"main": "backup", "backup": "main"}
PLAYED_ON = """SELECT count(*) FROM main.play_storedmatch AS now JOIN backup.play_storedmatch AS was
    USING (code) WHERE now.revision > was.revision"""
CHANGED = """SELECT count(*) FROM main.accounts_user AS now JOIN backup.accounts_user AS was
    USING (id, date_joined)
    WHERE (now.username, now.email, now.password, now.is_active, now.is_staff, now.is_superuser)
    != (was.username, was.email, was.password, was.is_active, was.is_staff, was.is_superuser)"""


def check(backup: Path) -> None:
    try:
        unknown = upgrades.from_later_release(migrations_in(backup))
    except sqlite3.Error as fault:
        raise CommandError(f"Cannot read {backup / SQLITE_FILE}: {fault}.") from None
    if unknown:
        raise CommandError(f"{backup} is from a later release (it has the migration {unknown}).")


def differences(backup: Path) -> dict[str, int] | None:
    """What has happened since the backup, or None if the site's own database cannot be read."""
    try:
        with open_site(settings.DATA_DIR, "ro") as site:  # so that a damaged one is kept just as it is
            site.execute("ATTACH ? AS backup", [str(backup / SQLITE_FILE)])
            return {
                "Matches begun since, which would be lost": _only_in(site, "main", "play_storedmatch"),
                "Matches played on since, which would lose moves": site.execute(PLAYED_ON).fetchone()[0],
                "Matches deleted since, which would come back": _only_in(site, "backup", "play_storedmatch"),
                "Events made since, which would be lost": _only_in(site, "main", "events_event"),
                "Accounts made since, which would be lost": _only_in(site, "main", "accounts_user"),
                "Accounts changed since, which would be as they were": site.execute(CHANGED).fetchone()[0],
                "Accounts deleted since, which would come back": _only_in(site, "backup", "accounts_user"),
            }
    except (sqlite3.Error, CommandError):
        return None


def _only_in(site: sqlite3.Connection, one: str, table: str) -> int:
    rows = f"{_things(site, one, table)} EXCEPT {_things(site, OTHER[one], table)}"
    return int(site.execute(f"SELECT count(*) FROM ({rows})").fetchone()[0])


def _things(site: sqlite3.Connection, database: str, table: str) -> str:
    """A query. It finds nothing in a release that did not have the table yet."""
    has_table = site.execute(f"PRAGMA {database}.table_info({table})").fetchall()
    return f"SELECT {KNOWN_BY[table]} FROM {database}.{table}" if has_table else "SELECT NULL WHERE 0"


def restore(backup: Path) -> Path:
    """Returns where the files that it replaced are kept. Nobody may be serving."""
    site: Path = settings.DATA_DIR
    with tempfile.TemporaryDirectory(dir=site, prefix=DRAFT_PREFIX) as drafts:
        copy_site(backup, draft := Path(drafts, "restored"))
        kept = Path(tempfile.mkdtemp(dir=site, prefix=f"replaced-{timezone.now():%Y-%m-%d}-"))
        restored = [path.name for path in draft.iterdir()]
        for name in {*SITE_FILES, *restored}:
            if (site / name).exists():
                (site / name).rename(kept / name)
        for name in restored:
            (draft / name).rename(site / name)
    upgrades.forget_unfinished()
    return kept
