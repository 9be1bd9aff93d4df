"""What any release stored must open in this one. Never edit or remake the folders here: add another."""

import json
import re
import resource
import shlex
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from games.bots.review import EVALUATOR
from games.engine.record import read_record, write_record
from games.play.models import FinishedHole, UnfinishedHole
from tests.hosting.servers import GOLF, PATIENCE, Server, environment, free_port, golf, wait_until
from tests.hosting.visitors import Visitor
from tests.stored.sites import (
    EARLIER,
    NAME,
    PASSWORD,
    RELEASE_ONE,
    SECRET_KEY,
    SITES,
    as_shown_today,
    figures,
    install,
)

each_release = pytest.mark.parametrize("stored", SITES, ids=lambda folder: folder.name)


@pytest.fixture(params=[pytest.param("SQLite", marks=pytest.mark.sqlite_only), "PostgreSQL"])
def host(request):
    """The settings of a site on that database."""
    url = request.getfixturevalue("postgres") if request.param == "PostgreSQL" else ""
    return {"GOLF_SECRET_KEY": SECRET_KEY, "DATABASE_URL": url}


def returning(server, session):
    visitor = Visitor(server)
    visitor.cookies |= {"sessionid": session} if session else {}
    return visitor


def assert_everyone_carries_on(stored, data, host, presses=4, until=lambda: True):
    """The server runs on `until` that holds, and then every match must replay."""
    with Server(data, **host) as server:
        for page in json.loads((stored / "pages.json").read_text()):
            shown = figures(returning(server, page["session"]), page["path"], page["selector"])
            if "handicap" in page["path"]:  # which now allows for how hard each table was
                assert float(shown.pop()) == pytest.approx(float(page["figures"].pop()), rel=0.05)
            assert shown == as_shown_today(page["figures"]), page["path"]
        for name, table in json.loads((stored / "tables.json").read_text()).items():
            player = returning(server, table["session"])
            player.table = table["path"]
            player.look()
            seen = json.loads(json.dumps(player.seen()._asdict()))
            # Among friends, the time that the site was down is given back, which takes a revision.
            assert seen.pop("revision") - table["seen"].pop("revision") in (0, "friends" in name), name
            assert seen == table["seen"], name
            if player.felt.moves:
                for _ in range(presses):
                    player.press(1 if player.felt.moves else 0)  # a short match ends, and friends must wait
            else:
                record = json.loads((stored / "records" / f"{name}.json").read_text())
                assert read_record(player.record()) == read_record(record)
                assert player.request(f"{player.table}review/").status == 200
        account = Visitor(server)
        assert account.submit("/accounts/login/", login=NAME, password=PASSWORD).status == 302
        assert NAME in account.read("/leaderboard/?variant=nine")
        assert "From your match" in account.read("/practice/")
        account.start(holes=1).finish()
        wait_until(until)
    replayed = golf(data, "manage", "replay_matches", **host)
    assert replayed.returncode == 0, replayed.stdout


def edit(data, script):
    with closing(sqlite3.connect(data / "golf.sqlite3")) as database:
        database.executescript(script)


@each_release
def test_its_records_replay(stored):
    for path in (stored / "records").iterdir():
        written = json.loads(path.read_text())
        assert write_record(read_record(written))["totals"] == written["totals"]


def outdated_reviews(data):
    with closing(sqlite3.connect(data / "golf.sqlite3")) as database:
        query = "SELECT count(*) FROM {} WHERE evaluator != ?"
        tables = FinishedHole._meta.db_table, UnfinishedHole._meta.db_table
        return sum(database.execute(query.format(table), [EVALUATOR]).fetchone()[0] for table in tables)


@pytest.mark.parametrize("stored", SITES[1:], ids=lambda folder: folder.name)
@pytest.mark.sqlite_only
def test_with_no_command_it_migrates_every_player_carries_on_and_its_reviews_are_renewed(stored, new_folder):
    """Release one does so from its backup, below. The next test migrates on PostgreSQL too."""
    install(stored, data := new_folder("data"))
    host = {"GOLF_SECRET_KEY": SECRET_KEY}
    assert_everyone_carries_on(stored, data, host, presses=30, until=lambda: not outdated_reviews(data))


def contents(data):
    with closing(sqlite3.connect(data / "golf.sqlite3")) as database:
        return sorted(database.iterdump())


@pytest.mark.parametrize("stored", EARLIER, ids=lambda folder: folder.name)
def test_an_upgrade_that_is_killed_after_every_commit_loses_nothing(stored, new_folder, host):
    install(stored, data := new_folder("data"), host["DATABASE_URL"])
    before, script = contents(data), Path(__file__).with_name("killed_migration.py")
    run = subprocess.run(
        [sys.executable, script], env=environment(data, host), capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    assert int(run.stdout) > 10
    copies = [contents(copy) for copy in data.glob("backups/*-before-upgrade")]
    assert copies == ([] if host["DATABASE_URL"] else [before])
    assert_everyone_carries_on(stored, data, host)


@pytest.mark.sqlite_only
def test_an_upgrade_that_runs_out_of_room_can_go_back_or_carry_on(new_folder, tmp_path):
    def last_words(*program, largest_file=resource.RLIM_INFINITY):
        return subprocess.run(
            [*program, "--port", str(free_port())],
            env=environment(data, host),
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file)),
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        ).stderr.splitlines()[-1]

    stored, host = EARLIER[-1], {"GOLF_SECRET_KEY": SECRET_KEY}
    install(stored, data := new_folder("data"))
    before, size = contents(data), (data / "golf.sqlite3").stat().st_size
    assert "the upgrade did not start" in last_words(GOLF, largest_file=size // 2)
    assert (contents(data), list(data.glob("backups/*"))) == (before, [])

    (tmp_path / "golf.env").write_text(f"GOLF_DATA_DIR={data}")
    cramped = (
        sys.executable,
        Path(__file__).with_name("cramped_golf.py"),
        "--env-file",
        tmp_path / "golf.env",
    )
    (way_back,) = {re.search("`(.*)`", last_words(*cramped))[1] for _ in range(2)}
    assert contents(data) != before
    shutil.copytree(data, half_way := data.with_name("half-way"))
    golf(tmp_path / "elsewhere", *shlex.split(way_back)[1:], **host).check_returncode()
    assert contents(data) == before
    assert_everyone_carries_on(stored, half_way, host)


@pytest.mark.sqlite_only
def test_a_backup_of_release_one_restores_over_a_newer_site(data, tmp_path):
    """Its backups were a copy of the database, beside the key."""
    (backup := tmp_path / "backup").mkdir()
    install(RELEASE_ONE, backup)
    (backup / "secret_key").write_text(SECRET_KEY)
    assert golf(data, "manage", "restore", backup).returncode == 0
    assert_everyone_carries_on(RELEASE_ONE, data, {}, presses=30, until=lambda: not outdated_reviews(data))


@pytest.mark.sqlite_only
def test_damaged_matches_do_not_stop_the_migration(new_folder):
    install(RELEASE_ONE, data := new_folder("data"))
    for pk, state in enumerate(["{}", "[]", "null", '{"hole": {}, "earlier": [["a", 1]]}'], start=1):
        edit(data, f"UPDATE play_storedmatch SET state = '{state}' WHERE id = {pk}")
    assert golf(data, "manage", "migrate").returncode == 0
    assert golf(data, "manage", "replay_matches").stderr == "CommandError: 4 of 14 matches are damaged.\n"


@pytest.mark.sqlite_only
def test_a_hint_that_release_one_was_showing_still_shows(new_folder):
    install(RELEASE_ONE, data := new_folder("data"))
    edit(data, "UPDATE play_storedmatch SET hints = 1, hinted_revision = revision - 1 WHERE revision > 0")
    tables = json.loads((RELEASE_ONE / "tables.json").read_text())
    with Server(data, GOLF_SECRET_KEY=SECRET_KEY) as server:
        for name, shows in (("six-choosing-a-flip", True), ("nine-holding-a-card", False)):
            assert ("Hint:" in returning(server, tables[name]["session"]).read(tables[name]["path"])) == shows
