"""What any release stored must open in this one. Never edit or remake the folders here: add another."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from games.engine.record import read_record, write_record
from tests.hosting.servers import Server, golf
from tests.hosting.visitors import Visitor
from tests.stored.make import NAME, PASSWORD, SECRET_KEY

SITES = sorted(path.parent for path in Path(__file__).parent.glob("*/database.sql"))

each_release = pytest.mark.parametrize("stored", SITES, ids=lambda folder: folder.name)


@each_release
def test_its_records_replay(stored):
    for path in (stored / "records").iterdir():
        written = json.loads(path.read_text())
        assert write_record(read_record(written))["totals"] == written["totals"]


@each_release
def test_its_database_migrates_and_every_player_carries_on(stored, tmp_path):
    with closing(sqlite3.connect(tmp_path / "golf.sqlite3")) as database:
        database.executescript((stored / "database.sql").read_text(encoding="utf-8"))
    with Server(tmp_path, GOLF_SECRET_KEY=SECRET_KEY) as server:
        for name, table in json.loads((stored / "tables.json").read_text()).items():
            player = Visitor(server)
            player.table, player.cookies["sessionid"] = table["path"], table["session"]
            player.look()
            assert json.loads(json.dumps(player.seen()._asdict())) == table["seen"], name
            if player.felt.moves:
                player.press(3)
            else:
                record = json.loads((stored / "records" / f"{name}.json").read_text())
                assert read_record(player.record()) == read_record(record)
                assert player.request(f"{player.table}review/").status == 200
        returning = Visitor(server)
        assert returning.submit("/accounts/login/", login=NAME, password=PASSWORD).status == 302
        assert NAME in returning.read("/leaderboard/?variant=nine")
    assert golf(tmp_path, "manage", "replay_matches", GOLF_SECRET_KEY=SECRET_KEY).returncode == 0


def test_a_hint_that_release_one_was_showing_still_shows(tmp_path):
    stored = Path(__file__).with_name("1.0")
    with closing(sqlite3.connect(tmp_path / "golf.sqlite3")) as database:
        database.executescript((stored / "database.sql").read_text(encoding="utf-8"))
        database.executescript("UPDATE play_storedmatch SET hints = 1, hinted_revision = revision - 1")
    tables = json.loads((stored / "tables.json").read_text())
    with Server(tmp_path, GOLF_SECRET_KEY=SECRET_KEY) as server:
        for name, shows in (("six-choosing-a-flip", True), ("nine-holding-a-card", False)):
            player = Visitor(server)
            player.cookies["sessionid"] = tables[name]["session"]
            assert ("Hint:" in player.read(tables[name]["path"])) == shows
