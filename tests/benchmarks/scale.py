"""Times a player's pages at 1,000,000 matches and 50,000 players, against a tenth of that.

python -m tests.benchmarks.scale FOLDER [--players 50000]

One player plays 20 matches through the site, and the others are copies of them with other scores.
The databases are kept in FOLDER for the next run. With DATABASE_URL they are kept on that
PostgreSQL server, as golf_scale_PLAYERS.
"""

import argparse
import shutil
import sqlite3
import time
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

import psycopg

from tests.benchmarks.copying import copy_rows
from tests.hosting.servers import POSTGRES, Server, administer, golf
from tests.hosting.visitors import Visitor

NAME, PASSWORD = "Walter", "a long walk spoiled"
ORDINARY = ["six"] * 5 + ["nine"] * 14
MATCHES = len(ORDINARY) + 1  # and today's daily
SEATS, HOLES = 2 * MATCHES, 9 * MATCHES
ROUNDS = 60

PAGES = {
    "Home": "/",
    "Stats": "/stats/",
    "History": "/matches/",
    "Best match": "/leaderboard/?variant=nine",
    "Best match, six-card": "/leaderboard/?variant=six",
    "This month": "/leaderboard/?variant=nine&period=month",
    "Without hints": "/leaderboard/?variant=nine&hints=hide",
    "Page 100": "/leaderboard/?variant=nine&page=100",
    "Form": "/leaderboard/?variant=nine&measure=form",
    "Handicap": "/leaderboard/?variant=nine&measure=handicap",
    "Daily": "/daily/",
    "Daily board and result": f"/daily/nine/{datetime.now(UTC).date()}/",
}

# Copy n of each of the player's rows. Everyone is on every board, with the player near its middle.
# No page reads another player's moves, so those are left empty to keep the databases small.
SPREAD = "(n * 7919 % 201 - 100)"
OWN_MATCH = f"match_id + n * {MATCHES}"
COPIES = {
    "accounts_user": {"id": "id + n", "username": "username || n", "folded_name": "folded_name || n"},
    "django_session": {"session_key": "'copy' || n"},
    "play_golfer": {"id": "id + n", "user_id": "user_id + n"},
    "play_storedmatch": {
        "id": f"id + n * {MATCHES}",
        "code": f"'copy' || (id + n * {MATCHES})",
        "state": "'{}'",
    },
    "play_seat": {
        "id": f"id + n * {SEATS}",
        "match_id": OWN_MATCH,
        "golfer_id": "golfer_id + n",
        "total": f"total + {SPREAD}",
    },
    "play_finishedhole": {
        "id": f"id + n * {HOLES}",
        "match_id": OWN_MATCH,
        "record": "'{}'",
        "review": "NULL",
    },
    "play_holescore": {"id": None, "seat_id": f"seat_id + n * {SEATS}", "hole_id": f"hole_id + n * {HOLES}"},
    "leaderboard_standing": {
        "id": None,
        "golfer_id": "golfer_id + n",
        "match_id": OWN_MATCH,
        "points": f"points + {SPREAD}",
    },
}


def play_the_original(folder):
    with Server(folder) as server:
        player = Visitor(server)
        player.sign_up(NAME, PASSWORD)
        for variant in ORDINARY:
            player.start(variant).finish()
        player.start("daily").finish()
    (folder / "built").touch()


def multiply(database, players):
    for table, changes in COPIES.items():
        copy_rows(database, table, changes, players - 1)
    database.commit()


def build(original, folder, url, players):
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(original, folder, ignore=shutil.ignore_patterns("built"))
    if url:
        administer(f"DROP DATABASE IF EXISTS golf_scale_{players}")
        administer(f"CREATE DATABASE golf_scale_{players}")
        golf(folder, "manage", "move_to_postgres", DATABASE_URL=url).check_returncode()
        with psycopg.connect(url, autocommit=True) as database:
            database.execute("SET session_replication_role = replica")  # spares checking each foreign key
            multiply(database, players)
            database.execute("VACUUM ANALYZE")  # as autovacuum would have by now
    else:
        with closing(sqlite3.connect(folder / "golf.sqlite3")) as database:
            database.executescript("PRAGMA journal_mode=OFF; PRAGMA cache_size=-500000")
            multiply(database, players)
    (folder / "built").touch()


def site(root, players):
    folder = root / f"{'postgres' if POSTGRES else 'sqlite'}-{players}"
    url = urlsplit(POSTGRES)._replace(path=f"/golf_scale_{players}").geturl() if POSTGRES else ""
    if not (root / "original" / "built").exists():
        shutil.rmtree(root / "original", ignore_errors=True)
        play_the_original(root / "original")
    if not (folder / "built").exists():
        build(root / "original", folder, url, players)
    return Server(folder, DATABASE_URL=url)


def milliseconds(visitor, path):
    began = time.perf_counter()
    reply = visitor.request(path)
    assert reply.status == 200, (path, reply.status)
    return (time.perf_counter() - began) * 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--players", type=int, default=50_000)
    asked = parser.parse_args()
    sites = [site(asked.folder.absolute(), players) for players in (asked.players // 10, asked.players)]
    with ExitStack() as servers:
        visitors = [Visitor(server) for server in list(map(servers.enter_context, sites))]
        for visitor in visitors:
            assert visitor.submit("/accounts/login/", login=NAME, password=PASSWORD).status == 302
        for name, path in PAGES.items():
            # The two sites take turns, so that both meet the same machine.
            times = [[milliseconds(visitor, path) for visitor in visitors] for _ in range(ROUNDS)]
            small, large = map(median, zip(*times, strict=True))
            print(f"{name:24} {small:6.1f} ms {large:6.1f} ms {large / small:5.2f}×")


if __name__ == "__main__":
    main()
