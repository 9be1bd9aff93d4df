"""Solo players, tables of four friends and groups against the real server, which may be killed as they play.

python -m tests.benchmarks.load [--players 200] [--tables 0] [--groups 0] [--seconds 120] [--kills 0]
                                [--against COMMIT]

Linux only. With DATABASE_URL, it runs on a new database on that PostgreSQL server.
"""

import asyncio
import random
import re
import sys
import time
from functools import partial
from pathlib import Path
from statistics import quantiles

from tests.benchmarks.sites import comparing_parser, finish, installed, new_site
from tests.hosting.crowd import Crowd
from tests.hosting.families import Families
from tests.hosting.tables import Tables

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
    """`seconds` is the time that the server is up, once the players have arrived."""
    time.sleep(10)
    for _ in range(kills):
        time.sleep(random.uniform(0, 2 * seconds / kills))
        server.kill()
        server.launch().ready()
    print(f"Killed {kills} times")


def spread(seconds):
    p50, p95, p99 = (quantiles(seconds, n=100)[cut - 1] * 1000 for cut in (50, 95, 99))
    return f"p50 {p50:.1f} ms, p95 {p95:.0f} ms, p99 {p99:.0f} ms ({p99 / p50:.1f}× p50)"


def run(server, asked):
    """Returns whether all was well."""
    work = partial(kill_at_random, kills=asked.kills) if asked.kills else watch_memory
    tables = Tables(server, asked.tables, asked.pause)
    groups = Families(server, asked.groups, asked.pause)
    with Crowd(server, asked.players, asked.pause, FORMATS) as crowd, groups:
        asyncio.run(tables.play_during(partial(work, server, asked.seconds)))
    if asked.players:
        print(f"Solo: {len(crowd.waits)} presses, {crowd.finished} matches finished, {crowd.resent} resent")
        print(f"Until the reply: {spread(crowd.waits)}")
        print(f"{len(crowd.faults)} errors or lost moves", *crowd.faults[:10], sep="\n")
    if asked.tables:
        print(f"Tables: {len(tables.delays)} presses, none lost or doubled, {tables.resent} resent")
        print(f"Until the other three had the table: {spread(tables.delays)}")
    if asked.groups:
        print(f"Groups: {len(groups.waits)} presses in {groups.finished} games, {groups.resent} resent")
        print(f"Pads: {groups.entries} entries in {groups.pads} games")
        print(f"{len(groups.faults)} errors, or scores or results lost or doubled", *groups.faults, sep="\n")
    return finish(server) and not (crowd.faults or groups.faults or (crowd.resent and not asked.kills))


def main():
    parser = comparing_parser(__doc__)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--tables", type=int, default=0)
    parser.add_argument("--groups", type=int, default=0)
    parser.add_argument(
        "--pause", type=float, default=2, help="seconds between a player's or table's presses"
    )
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--kills", type=int, default=0)
    asked, well = parser.parse_args(), []
    with installed(asked.against) as programs:
        for name, program in programs.items():
            print(f"== {name}")
            with new_site(program) as server:
                well.append(run(server, asked))
    sys.exit(not all(well))


if __name__ == "__main__":
    main()
