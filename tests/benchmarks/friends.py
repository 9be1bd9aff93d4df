"""Tables of four friends against the real server, which may be killed as they play. Linux only.

python -m tests.benchmarks.friends [--tables 60] [--seconds 120] [--kills 20]

With DATABASE_URL, it runs on a new database on that PostgreSQL server.
"""

import argparse
import asyncio
import sys
import tempfile
import time
from contextlib import nullcontext
from statistics import quantiles

from tests.benchmarks.load import kill_at_random
from tests.hosting.servers import POSTGRES, Server, golf, postgres_database
from tests.hosting.tables import Tables


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=60)
    parser.add_argument("--pause", type=float, default=2, help="seconds between one table's presses")
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--kills", type=int, default=0)
    asked = parser.parse_args()

    def work():
        kill_at_random(server, asked.seconds, asked.kills) if asked.kills else time.sleep(asked.seconds)

    with tempfile.TemporaryDirectory() as data, postgres_database() if POSTGRES else nullcontext("") as url:
        with Server(data, DATABASE_URL=url) as server:
            tables = Tables(server, asked.tables, asked.pause)
            asyncio.run(tables.play_during(work))
            log = server.log()
        replay = golf(data, "manage", "replay_matches", DATABASE_URL=url)
    cuts = quantiles([delay * 1000 for delay in tables.delays], n=100)
    print(f"{len(tables.delays)} presses, none lost or doubled; {tables.resent} waited for a restart")
    print("Until the other three had the table:", *(f"p{cut} {cuts[cut - 1]:.0f} ms" for cut in (50, 95, 99)))
    print(log + replay.stdout + replay.stderr, end="")
    sys.exit(bool(log or replay.returncode))


if __name__ == "__main__":
    main()
