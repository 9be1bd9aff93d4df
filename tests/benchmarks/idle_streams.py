"""What open, idle streams cost: two servers side by side, of which one holds them. Linux only.

python -m tests.benchmarks.idle_streams [--streams 2000] [--seconds 60]

With DATABASE_URL, each runs on a new database on that PostgreSQL server, whose own work is not counted.
"""

import argparse
import asyncio
import resource
import time
from contextlib import ExitStack
from math import ceil
from statistics import fmean

from tests.benchmarks.load import resident_mb
from tests.benchmarks.press_cost import cpu_ms
from tests.benchmarks.sites import new_site
from tests.hosting.tables import Player, sit_together
from tests.hosting.visitors import LONGEST_SEATED_SECONDS, Visitor

SOLO_PRESSES = 1500


class CountingPlayer(Player):
    fetches = 0

    async def ask(self, path, form=None):
        self.fetches += 1
        return await super().ask(path, form)


def seat_everyone(server, count):
    visitors = []
    while len(visitors) < count:
        for visitor in sit_together([server], 4):
            visitor.connection.close()
            visitors.append(visitor)
    return visitors


def solo_waits(servers):
    """The servers are pressed at in turn, so that both meet the same machine."""
    players, waits = [Visitor(server).start("nine") for server in servers], ([], [])
    for _ in range(SOLO_PRESSES):
        for player, theirs in zip(players, waits, strict=True):
            if not player.felt.moves:
                player.start("nine")
            began = time.perf_counter()
            player.press()
            theirs.append(time.perf_counter() - began)
    return [fmean(each) * 1000 for each in waits]


async def measure(servers, visitors, seconds):
    def total(measure):
        return [sum(map(measure, server.workers())) for server in servers]

    memory_before = total(resident_mb)
    pages, streams = [CountingPlayer(visitor, servers[1].port) for visitor in visitors], []
    for page in pages:
        streams.append(asyncio.create_task(page.keep_up()))
        await page.reach(0)
    await asyncio.sleep(30)  # for those who were away to be present
    before, fetched = total(cpu_ms), [page.fetches for page in pages]
    await asyncio.sleep(seconds)
    none, held = ((after - was) / seconds / 10 for was, after in zip(before, total(cpu_ms), strict=True))
    grown = total(resident_mb)[1] - memory_before[1]
    most = max(page.fetches - was for page, was in zip(pages, fetched, strict=True))
    assert most <= ceil(seconds / LONGEST_SEATED_SECONDS), "some were not idle, or were polling"
    print(
        f"{len(streams)} streams: {grown:.0f} MB more; {held:.1f}% of a core, against {none:.1f}% with none"
    )
    alone, beside = await asyncio.to_thread(solo_waits, servers)
    print(f"A solo press: {beside:.1f} ms beside them, {alone:.1f} ms without: {beside / alone:.2f} times")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--streams", type=int, default=2000)
    parser.add_argument("--seconds", type=float, default=60)
    asked = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(2 * asked.streams + 1000, most_files), most_files))
    with ExitStack() as stack:
        servers = [stack.enter_context(new_site(GOLF_GUESTS_PER_HOUR=1_000_000)) for _ in range(2)]
        asyncio.run(measure(servers, seat_everyone(servers[1], asked.streams), asked.seconds))
        print(*(server.log() for server in servers), sep="", end="")


if __name__ == "__main__":
    main()
