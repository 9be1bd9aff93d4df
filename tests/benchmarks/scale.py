"""Times a player's pages at 1,000,000 matches and 50,000 accounts, against a tenth of that.

python -m tests.benchmarks.scale [--players 50000] [--against COMMIT]

One account plays 20 matches through the site, and the others are copies of them with other scores. It needs
about 4 GB of temporary space for each commit. With DATABASE_URL it makes its databases on that server.
"""

import re
import shutil
import sqlite3
import tempfile
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from pathlib import Path

import psycopg

from tests.benchmarks.copying import MATCH_TABLES, copy_rows, shifted_keys
from tests.benchmarks.sites import comparing_parser, installed
from tests.benchmarks.timing import compare_pages, found, keep_to_one_core
from tests.hosting.servers import POSTGRES, Server, postgres_database
from tests.hosting.visitors import Visitor, play_together

MATCHES = 20
ROUNDS = 60
PAGES = {
    "Home": "/",
    "Start screen": "/nine/",
    "Account": "/accounts/",
    "Stats": "/stats/",
    "History": "/matches/",
    "Handicap": "/handicap/",
    "Practice": "/practice/",
    "Puzzle of the day": "/practice/daily/",
    "A table in play": "{playing}",
    "The end of a match": "{finished}",
    "Scorecard": "{finished}scorecard/",
    "Review": "{finished}review/",
    "Best match": "/leaderboard/?variant=nine",
    "Best match, six-card": "/leaderboard/?variant=six",
    "This month": "/leaderboard/?variant=nine&period=month",
    "Without hints": "/leaderboard/?variant=nine&hints=hide",
    "Page 100 of a board": "/leaderboard/?variant=nine&page=100",
    "Form board": "/leaderboard/?variant=nine&measure=form",
    "Handicap board": "/leaderboard/?variant=nine&measure=handicap",
    "Daily course": "/daily/",
    "Daily board and result": f"/daily/nine/{datetime.now(UTC).date()}/",
    "Challenge": "{finished}challenge/",
    "Waiting room": "{room}",
    "Friends' table": "{friends}",
    "Friends' players": "{friends}players/",
    "Friends' scorecard": "{friends}scorecard/",
    "Your events": "/events/yours/",
    "Event standings": "{event}",
    "Event big screen": "{event}screen/",
    "Event hole": "{event}hole/1/",
    "Event season": "{event}season/",
    "Event players": "{event}players/",
    "Event results.csv": "{event}results.csv",
}

# Everyone is on every board, with the player near its middle.
SPREAD = "(n * 7919 % 201 - 100)"
# No page reads another player's cards, so those are left empty to keep the databases small.
CHANGES = {
    "accounts_user": {"username": "username || n", "folded_name": "folded_name || n"},
    "django_session": {"session_key": "substr(session_key, 9) || n"},
    "play_golfer": {},
    "play_course": {"day": "NULL", "decks": "'[]'"},
    **{
        table: {"code": "'copy' || {id}", "total": f"total + {SPREAD}", "state": "'{{}}'"}
        | {"record": "'{{}}'", "review": "NULL"}
        | {"course_id": "CASE kind WHEN 'daily' THEN course_id ELSE {course_id} END"}
        for table in MATCH_TABLES
    },
    "leaderboard_standing": {"points": f"points + {SPREAD}", "strokes": f"strokes + {SPREAD}"},
    "challenges_challenge": {"code": "'copy' || n"},
    "friends_sitting": {"code": "'' || {match_id}"},
    "events_season": {},
    "play_group": {"code": "'' || {id}"},
    "play_member": {},
    "groups_game": {},
    "groups_gameresult": {},
    "events_event": {"code": "'copy' || n", "short_code": "'' || n"},
    "events_entry": {"key": "{seat_id}"},
}


def play_the_original(server):
    """Returns the player, with the `pages` to ask for. What a release lacks gives way to ordinary matches."""
    player, friend, at = Visitor(server), Visitor(server), {}
    player.sign_up("Walter")
    if player.request("/friends/").status == 200:
        friend.join(player.open_table("Walter"), "Ann")
        player.deal()
        play_together([player, friend])
        at["friends"] = player.table
        player.open_table("Walter")
        at["room"] = player.table
        at["event"] = player.submit("/events/", title="Club night").headers["Location"]
        player.join(at["event"], "Walter")
        player.look()
        player.finish()
    for variant in ["daily", *["six"] * 5, *["nine"] * (MATCHES - 7 - len(at))]:
        player.start(variant).finish()
    at["finished"], at["playing"] = player.table, player.start().press(5).table
    player.submit(f"{at['finished']}challenge/")
    known = {title: path for title, path in PAGES.items() if set(re.findall(r"{(\w+)}", path)) <= at.keys()}
    player.pages = found(player, {title: path.format(**at) for title, path in known.items()})
    return player


class _Keys(dict):
    def __missing__(self, column):
        return column  # the table has no such column, so its change is never used


def multiply(database, keys, players):
    for table, shifted in keys.items():
        changes = {column: sql.format_map(_Keys(shifted)) for column, sql in CHANGES[table].items()}
        copy_rows(database, table, shifted | changes, players - 1)
    database.commit()


def grow(server, url, players):
    with closing(sqlite3.connect(server.data / "golf.sqlite3")) as sqlite:
        keys = shifted_keys(sqlite, CHANGES)
        if not url:
            sqlite.executescript("PRAGMA journal_mode=OFF; PRAGMA cache_size=-500000")
            multiply(sqlite, keys, players)
            return
    server.manage("move_to_postgres").check_returncode()
    with psycopg.connect(url, autocommit=True) as database:
        database.execute("SET session_replication_role = replica")  # spares checking each foreign key
        multiply(database, keys, players)
        database.execute("VACUUM ANALYZE")  # as autovacuum would have by now


def visitors_to(program, sizes, held):
    """The same player at a site of each size."""
    root = Path(held.enter_context(tempfile.TemporaryDirectory()))
    with Server(root / "original", program=[program]) as server:
        player = play_the_original(server)
    for players in sizes:
        url = held.enter_context(postgres_database()) if POSTGRES else ""
        server = Server(
            shutil.copytree(root / "original", root / str(players)), program=[program], DATABASE_URL=url
        )
        grow(server, url, players)
        visitor = player.another_tab(held.enter_context(server))
        visitor.pages = player.pages
        yield visitor


def main():
    parser = comparing_parser(__doc__)
    parser.add_argument("--players", type=int, default=50_000)
    asked = parser.parse_args()
    keep_to_one_core()
    with installed(asked.against) as programs, ExitStack() as held:
        sizes = asked.players // 10, asked.players
        pairs = {name: list(visitors_to(program, sizes, held)) for name, program in programs.items()}
        compare_pages(PAGES, pairs, ROUNDS)


if __name__ == "__main__":
    main()
