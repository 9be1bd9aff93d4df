"""An event's entrants play against the real server, while screens follow its standings.

python -m tests.benchmarks.club_night [--entrants 200] [--screens 20] [--holes 3] [--stay-to-watch]

With DATABASE_URL, it runs on a new database on that PostgreSQL server.
"""

import argparse
import asyncio
import sys
import tempfile
from contextlib import nullcontext
from statistics import quantiles

from tests.hosting.club import ClubNight
from tests.hosting.servers import POSTGRES, Server, golf, postgres_database


def spread(seconds):
    cuts = quantiles(seconds, n=100)
    return f"p50 {cuts[49]:.2f} s, p99 {cuts[98]:.2f} s, longest {max(seconds):.2f} s"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--entrants", type=int, default=200)
    parser.add_argument("--screens", type=int, default=20)
    parser.add_argument("--holes", type=int, default=3)
    parser.add_argument("--pause", type=float, default=2, help="seconds between one entrant's presses")
    parser.add_argument(
        "--stay-to-watch", action="store_true", help="each finisher follows the standings too"
    )
    asked = parser.parse_args()

    with tempfile.TemporaryDirectory() as data, postgres_database() if POSTGRES else nullcontext("") as url:
        with Server(data, DATABASE_URL=url) as server:
            night = ClubNight(server, asked.entrants, asked.screens, asked.pause, asked.holes)
            delays = asyncio.run(night.play(asked.stay_to_watch))
            log = server.log()
        replay = golf(data, "manage", "replay_matches", DATABASE_URL=url)
    print(f"{len(night.presses)} presses, with no error: {spread(night.presses)}")
    print(f"From the press that ended a hole until a screen had it, {len(delays)} times: {spread(delays)}")
    print(log + replay.stdout + replay.stderr, end="")
    sys.exit(bool(log or replay.returncode))


if __name__ == "__main__":
    main()
