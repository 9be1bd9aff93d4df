"""Which copies the site makes and keeps, on a small database of the tests' own and with a clock."""

import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from django.core.management import CommandError

from golfsite.hosting import backups
from golfsite.hosting.backups import Occasion
from golfsite.hosting.copies import DRAFT_PREFIX, MEGABYTE
from tests.friends import StoppedClock


def run(folder, script):
    with closing(sqlite3.connect(folder / "golf.sqlite3")) as database:
        database.executescript(script)


@pytest.fixture(autouse=True)
def site(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    run(tmp_path, "CREATE TABLE django_migrations (app, name); CREATE TABLE things (thing)")
    return tmp_path


@pytest.fixture
def clock(monkeypatch):
    return StoppedClock(monkeypatch)


def pass_days(clock, days):
    for _ in range(days * 4):
        backups.make_daily_if_due()
        clock.skip(hours=6)


def ages(clock, occasion=Occasion.DAILY):
    return [(clock.time - each.made_at).days for each in backups.kept(occasion)]


def test_seven_daily_copies_are_kept_and_one_from_before_an_upgrade_for_thirty_days(clock):
    backups.make(Occasion.UPGRADE)
    pass_days(clock, 29)
    assert (ages(clock), ages(clock, Occasion.UPGRADE)) == ([1, 2, 3, 4, 5, 6, 7], [29])
    pass_days(clock, 2)
    assert len(list(backups.folder().iterdir())) == 7


def test_only_what_the_site_made_is_ever_deleted(clock):
    first = backups.make(Occasion.DAILY)
    (killed := backups.folder() / f"{DRAFT_PREFIX}abc").mkdir()
    backups.make_for_host(backups.folder() / "2020-01-01")
    (first / "notes.txt").touch()
    pass_days(clock, 40)
    assert [path.name for path in first.iterdir()] == ["notes.txt"]
    assert ((backups.folder() / "2020-01-01" / "golf.sqlite3").exists(), killed.exists()) == (True, False)


@pytest.fixture
def tight_disk(site, monkeypatch):
    def disk_usage(_):
        return SimpleNamespace(free=disk.size - sum(path.stat().st_size for path in site.rglob("*.sqlite3")))

    run(site, f"INSERT INTO things VALUES (zeroblob({MEGABYTE}))")
    # The database, room for it to double, and three copies.
    disk = SimpleNamespace(size=backups.LEAST_SPARE + 5_500_000)
    monkeypatch.setattr(shutil, "disk_usage", disk_usage)
    return disk


def test_copies_made_by_hand_give_way_to_daily_ones_and_an_upgrades_does_at_thirty_days(clock, tight_disk):
    for occasion in (Occasion.UPGRADE, Occasion.BY_HAND, Occasion.BY_HAND):
        backups.make(occasion)
        clock.skip(minutes=1)
    pass_days(clock, 29)
    assert (ages(clock), ages(clock, Occasion.UPGRADE)) == ([1, 2], [29])
    pass_days(clock, 2)
    assert ages(clock, None) == [1, 2, 3]


def test_a_tight_disk_keeps_fewer_copies_and_a_full_one_keeps_what_it_has(clock, tight_disk):
    pass_days(clock, 6)
    assert ages(clock) == [1, 2, 3]
    tight_disk.size -= 3 * MEGABYTE
    with pytest.raises(CommandError, match=r"no room for a copy of .*: free 4 MB"):
        backups.make_daily_if_due()
    assert ages(clock) == [1, 2, 3]


def test_a_damaged_database_makes_no_copy_and_costs_none(site, clock):
    run(site, "INSERT INTO things VALUES ('good'); CREATE INDEX by_thing ON things (thing)")
    pass_days(clock, 7)
    (site / "golf.sqlite3").write_bytes((site / "golf.sqlite3").read_bytes().replace(b"good", b"evil", 1))
    clock.skip(days=60)
    with pytest.raises(CommandError, match="is damaged"):
        backups.make_daily_if_due()
    assert len(list(backups.folder().iterdir())) == 7


def test_what_was_deleted_is_not_in_the_next_copy(site):
    run(site, "PRAGMA secure_delete=OFF; INSERT INTO things VALUES (1), ('ada@example.org'), (2)")
    run(site, "PRAGMA secure_delete=OFF; DELETE FROM things WHERE thing LIKE 'ada%'")
    assert b"@example.org" in (site / "golf.sqlite3").read_bytes()
    assert b"@example.org" not in (backups.make(Occasion.DAILY) / "golf.sqlite3").read_bytes()
