"""Plays a small site and keeps it, for later releases to open. Run it once when a stored format changes.

python -m tests.stored.make NAME
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.hosting.servers import Server
from tests.hosting.visitors import Visitor

# Published here, so of no use to a real site.
SECRET_KEY = "the key of the stored sites that the tests open 0123456789"
NAME, PASSWORD = "Zoë", "a long walk spoiled"


def play(server):
    """Yields a name for each match, and its player as they leave it."""
    member, guest = Visitor(server, seed=1), Visitor(server, seed=2)
    member.sign_up(NAME, PASSWORD)
    yield "nine-finished", member.start("nine").finish()
    yield "six-finished", member.start("six", opponents=3, level="pro", holes=1).finish()
    member.submit(f"{member.table}challenge/")
    member.start("daily")
    while member.felt.moves != ("next",):
        member.press()
    yield "daily-between-holes", member
    guest.start("nine").try_press("take")
    yield "nine-holding-a-card", guest
    guest.start("six").press(2).try_press("draw")
    guest.try_press("discard")
    yield "six-choosing-a-flip", guest


def main(folder):
    (folder / "records").mkdir(parents=True)
    tables = {}
    with tempfile.TemporaryDirectory() as data:
        with Server(data, GOLF_SECRET_KEY=SECRET_KEY) as server:
            for name, player in play(server):
                session, seen = player.session(), player.seen()
                tables[name] = {"path": player.table, "session": session, "seen": seen._asdict()}
                if not seen.moves:
                    (folder / "records" / f"{name}.json").write_text(json.dumps(player.record()) + "\n")
        with closing(sqlite3.connect(Path(data, "golf.sqlite3"), isolation_level=None)) as database:
            database.execute("UPDATE django_session SET expire_date = '9999-01-01 00:00:00'")
            database.execute("DELETE FROM cache")
            # As text, so that it can be read and compared.
            (folder / "database.sql").write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")
    (folder / "tables.json").write_text(json.dumps(tables) + "\n")


if __name__ == "__main__":
    main(Path(__file__).with_name(sys.argv[1]))
