"""An event's entrants play against the real server, while screens follow its standings.

python -m tests.benchmarks.club_night [--entrants 200] [--screens 20] [--holes 3] [--stay-to-watch]

With DATABASE_URL, it runs on a new database on that PostgreSQL server.
"""

import argparse
import asyncio
import sys
from statistics import quantiles

from tests.benchmarks.sites import finish, new_site
from tests.hosting.club import ClubNight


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

    with new_site() as server:
        night = ClubNight(server, asked.entrants, asked.screens, asked.pause, asked.holes)
        delays = asyncio.run(night.play(asked.stay_to_watch))
        print(f"{len(night.presses)} presses, with no error: {spread(night.presses)}")
        print(
            f"From the press that ended a hole until a screen had it, {len(delays)} times: {spread(delays)}"
        )
        sys.exit(not finish(server))


if __name__ == "__main__":
    main()
