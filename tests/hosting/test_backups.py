import pty
import re
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from tests.hosting.crowd import Crowd
from tests.hosting.servers import Server, free_port, golf, wait_until
from tests.hosting.visitors import PASSWORD, Visitor

on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="backs up SQLite")


def test_a_backup_made_during_play_restores_a_ruined_site_with_its_guests(server, tmp_path):
    visitor, backup = Visitor(server).start().press(4), tmp_path / "backups" / "monday"
    with Crowd(server, players=2, pause=0.02, formats=[{"variant": "nine"}]) as crowd:
        assert golf(server.data, "manage", "backup", backup).returncode == 0
    assert crowd.faults == []
    assert stat.S_IMODE(backup.stat().st_mode) == 0o700
    with closing(sqlite3.connect(backup / "golf.sqlite3")) as copy:
        assert copy.execute("PRAGMA journal_mode").fetchone() == ("delete",)  # so it opens read-only
    assert "Stop the server" in golf(server.data, "manage", "restore", backup).stderr

    server.kill()
    (server.data / "golf.sqlite3").write_text("ruined")
    (server.data / "secret_key").unlink()
    assert golf(server.data, "manage", "restore", backup).returncode == 0

    visitor.go_to(server.launch().ready())
    assert visitor.finds_table_unchanged()
    assert golf(server.data, "manage", "replay_matches").stdout == "All 3 matches replay.\n"
    (kept,) = server.data.glob("replaced-*/golf.sqlite3")
    assert kept.read_text() == "ruined"


def test_the_site_backs_itself_up_once_and_a_restore_says_what_would_be_lost(launch, data):
    with Server(data) as server:
        playing, leaving = Visitor(server).start("nine"), Visitor(server)
        leaving.sign_up("Ada")
    shutil.rmtree(data / "backups", ignore_errors=True)
    server = launch(data).ready()
    wait_until(lambda: list(data.glob("backups/*-daily")))
    server.kill()
    for visitor in (playing, leaving):
        visitor.go_to(server)
    server.launch().ready()
    playing.press(2)
    Visitor(server).start().start("nine").sign_up("Bo")
    leaving.submit("/accounts/delete/", password=PASSWORD)

    (name,) = re.findall(r"golf-\S+-daily", server.manage("restore").stdout)
    told = server.manage("restore", name, "--dry-run").stdout
    assert dict(re.findall(r"  (.*) since, .*: (\d+)", told)) == {
        "Matches begun": "2",
        "Matches played on": "1",
        "Matches deleted": "0",
        "Events made": "0",
        "Accounts made": "1",
        "Accounts changed": "0",
        "Accounts deleted": "1",
    }
    server.kill()
    keyboard, terminal = pty.openpty()
    with open(keyboard, "wb", 0) as typing, open(terminal) as stdin:  # noqa: PTH123
        typing.write(b"no\n")
        assert "Nothing was changed" in server.manage("restore", name, stdin=stdin).stderr
    assert server.manage("restore", name).stdout.startswith(told)
    assert server.manage("replay_matches").stdout == "All 1 matches replay.\n"


def test_a_site_that_has_lost_its_database_does_not_start_afresh_over_its_backups(data):
    backup = Path(golf(data, "manage", "backup").stdout.split()[-1].rstrip("."))
    for path in data.glob("golf.sqlite3*"):
        path.unlink()
    assert "there are backups in" in golf(data, "--port", free_port()).stderr
    assert golf(data, "manage", "restore", backup.name).returncode == 0
    assert golf(data, "manage", "migrate").returncode == 0


@on_sqlite
def test_a_backup_never_overwrites(db, tmp_path):
    with pytest.raises(CommandError, match="already exists"):
        call_command("backup", tmp_path)


@on_sqlite
@pytest.mark.parametrize("kind", ["missing", "not a database", "another program's"])
def test_a_bad_backup_replaces_nothing(settings, tmp_path, kind):
    settings.DATA_DIR, backup = tmp_path / "site", tmp_path / "golf.sqlite3"
    settings.DATA_DIR.mkdir()
    (settings.DATA_DIR / "golf.sqlite3").write_text("precious")
    if kind == "not a database":
        backup.write_text("a shopping list")
    if kind == "another program's":
        with closing(sqlite3.connect(backup)) as database:
            database.execute("CREATE TABLE recipes (name)")
    with pytest.raises(CommandError, match=r"golf\.sqlite3"):
        call_command("restore", tmp_path)
    assert (settings.DATA_DIR / "golf.sqlite3").read_text() == "precious"
