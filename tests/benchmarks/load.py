"""Many players at once against the real server, which may be killed as they play. Linux only.

python -m tests.benchmarks.load [--players 200] [--seconds 120] [--kills 20]

With DATABASE_URL, it runs on a new database on that PostgreSQL server.
"""

import argparse
import random
import re
import sys
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path
from statistics import quantiles

from tests.hosting.crowd import Crowd
from tests.hosting.servers import POSTGRES, Server, golf, postgres_database

FORMATS = [
    {"variant": "nine", "level": "club"},
    {"variant": "nine", "level": "pro"},
    {"variant": "six", "level": "club", "holes": 1},
    {"variant": "six", "level": "pro", "opponents": 3},
]
SAMPLES = 6


def resident_mb(worker):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{worker}/status").read_text())[1]) / 1024


def watch_memory(server, seconds):
    largest = []
    for _ in range(SAMPLES):
        time.sleep(seconds / SAMPLES)
        largest.append(max(map(resident_mb, server.workers())))
    print(f"Largest worker, every {seconds / SAMPLES:.0f} s:", *(f"{size:.0f}" for size in largest), "MB")


def kill_at_random(server, seconds, kills):
    """`seconds` is the time that the server is up."""
    for _ in range(kills):
        time.sleep(random.uniform(0, 2 * seconds / kills))
        server.kill()
        server.launch().ready()
    print(f"Killed {kills} times")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--pause", type=float, default=2, help="seconds between one player's presses")
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--kills", type=int, default=0)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as data, postgres_database() if POSTGRES else nullcontext("") as url:
        with Server(data, DATABASE_URL=url) as server:
            with Crowd(server, asked.players, asked.pause, FORMATS) as crowd:
                if asked.kills:
                    kill_at_random(server, asked.seconds, asked.kills)
                else:
                    watch_memory(server, asked.seconds)
            log = server.log()
        replay = golf(data, "manage", "replay_matches", DATABASE_URL=url)
    cuts = quantiles([wait * 1000 for wait in crowd.waits], n=100)
    print(f"{len(crowd.waits)} presses, {crowd.finished} matches finished, {crowd.resent} requests resent")
    print(f"p50 {cuts[49]:.0f} ms, p99 {cuts[98]:.0f} ms, slowest {max(crowd.waits) * 1000:.0f} ms")
    print(f"{len(crowd.faults)} errors or lost moves", *crowd.faults[:10], sep="\n")
    print(log + replay.stdout + replay.stderr, end="")
    sys.exit(bool(crowd.faults or log or replay.returncode or (crowd.resent and not asked.kills)))


if __name__ == "__main__":
    main()
