"""Times the migration of a site that release 1.0 stored, grown to 100,000 nine-hole matches.

python -m tests.benchmarks.upgrade [--matches 100000]

With DATABASE_URL, the site is made on that PostgreSQL server.
"""

import argparse
import sqlite3
import tempfile
import time
from contextlib import closing, nullcontext
from pathlib import Path

import psycopg

from tests.benchmarks.copying import copy_rows
from tests.hosting.servers import POSTGRES, golf, postgres_database
from tests.stored.sites import RELEASE_ONE, SECRET_KEY, install


def grow(database, matches):
    """The first match is a finished one of nine holes."""
    copy_rows(database, "play_storedmatch", {"id": "100 + n", "code": "'copy' || n"}, matches, "id = 1")
    changes = {"id": "100 + 9 * n + id", "match_id": "100 + n"}
    copy_rows(database, "play_storedhole", changes, matches, "match_id = 1")
    database.commit()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--matches", type=int, default=100_000)
    matches = parser.parse_args().matches
    with tempfile.TemporaryDirectory() as data, postgres_database() if POSTGRES else nullcontext("") as url:
        install(RELEASE_ONE, Path(data), url)
        file = Path(data, "golf.sqlite3")
        with closing(psycopg.connect(url) if url else sqlite3.connect(file)) as database:
            grow(database, matches)
        size = "" if url else f" ({file.stat().st_size / 1e9:.1f} GB)"
        began = time.monotonic()
        golf(data, "manage", "migrate", DATABASE_URL=url, GOLF_SECRET_KEY=SECRET_KEY).check_returncode()
        print(f"{matches:,} matches{size}: {time.monotonic() - began:.0f} s")


if __name__ == "__main__":
    main()
