"""Plays a small site and keeps it, for later releases to open. Run it once when a stored format changes.

python -m tests.stored.make NAME

GOLF_TEST_COMMAND names the `golf` that stores it, if that is not this checkout's.
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser

from tests.hosting.servers import Server
from tests.hosting.visitors import Visitor
from tests.stored.sites import NAME, PASSWORD, SECRET_KEY, figures

TOTALS = ".scorecard td.sum-up"
BOARD = ".board tbody th bdi, .board td.score"


def play(member, guest, friend, pages):
    """Yields a name for each match, and its player as they leave it. Adds what they can read to `pages`."""
    member.sign_up(NAME, PASSWORD)
    for _ in range(4):
        member.start("nine").finish()
    yield "nine-finished", member.start("nine").finish()
    member.request(f"{member.table}share/", member.tokens(f"{member.table}scorecard/"))
    pages += [(None, f"{member.table}scorecard/", f"{TOTALS}, .golf-card bdi")]

    yield "six-finished", member.start("six", opponents=3, level="pro", holes=1).finish()
    challenge = f"{member.table}challenge/"
    member.submit(challenge)
    link = LexborHTMLParser(member.request(challenge).text).css_first("#link").attributes["value"]
    friend.sign_up("Bo")
    yield "challenge-finished", friend.start(link[link.index("challenge/") :].strip("/")).finish()
    pages += [(member, challenge, "#sent tbody tr:not(.own) :is(bdi, .score)")]
    pages += [(friend, f"{friend.table}challenge/", f".head-to-head .totals td, {TOTALS}")]

    yield "daily-finished", friend.start("daily").finish()
    daily = f"/daily/nine/{datetime.now(UTC).date()}/"
    pages += [(friend, daily, "#attempt td.number"), (None, daily, BOARD)]
    member.start("daily")
    while member.felt.moves != ("next",):
        member.press()
    yield "daily-between-holes", member

    guest.start("six", opponents=2, level="casual").finish()
    pages += [(guest, "/leaderboard/?variant=six&level=casual&opponents=2", BOARD)]
    guest.start("six").press(30).submit(f"{guest.table}new/", give_up="yes")
    guest.start("nine").try_press("take")
    guest.request(f"{guest.table}hint/", guest.form_for())
    yield "nine-holding-a-card", guest
    guest.start("six").press(2).try_press("draw")
    guest.try_press("discard")
    yield "six-choosing-a-flip", guest

    pages += [(None, f"/leaderboard/?variant=nine&measure={measure}", BOARD) for measure in ("best", "form")]
    for player in (member, guest, friend):
        pages += [(player, "/matches/", ".match-list .outcome, .match-list strong")]
        pages += [
            (player, f"/stats/?variant={game}", ".by-level td, .chart td.number") for game in ("six", "nine")
        ]
    pages += [(player, "/accounts/", "main bdi") for player in (member, friend)]


def main(folder):
    (folder / "records").mkdir(parents=True)
    tables, pages = {}, []
    with tempfile.TemporaryDirectory() as data:
        with Server(data, GOLF_SECRET_KEY=SECRET_KEY) as server:
            for name, player in play(*(Visitor(server, seed) for seed in (1, 2, 3)), pages):
                session, seen = player.session(), player.seen()
                tables[name] = {"path": player.table, "session": session, "seen": seen._asdict()}
                if not seen.moves:
                    (folder / "records" / f"{name}.json").write_text(json.dumps(player.record()) + "\n")
            read = [
                {
                    "session": player and player.session(),
                    "path": path,
                    "selector": selector,
                    "figures": figures(player or Visitor(server), path, selector),
                }
                for player, path, selector in pages
            ]
        with closing(sqlite3.connect(Path(data, "golf.sqlite3"), isolation_level=None)) as database:
            database.execute("UPDATE django_session SET expire_date = '9999-01-01 00:00:00'")
            database.execute("DELETE FROM cache")
            # As text, so that it can be read and compared.
            (folder / "database.sql").write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")
    (folder / "tables.json").write_text(json.dumps(tables) + "\n")
    (folder / "pages.json").write_text(json.dumps(read, indent=1) + "\n")


if __name__ == "__main__":
    main(Path(__file__).with_name(sys.argv[1]))
