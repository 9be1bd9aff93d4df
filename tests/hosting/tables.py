"""Tables of friends over HTTP, each player following their stream as the table's script does.

One thread drives them all and reads pages with regular expressions, to leave the cores to the server.
"""

import asyncio
import gzip
import random
import re
import time
from urllib.parse import urlencode

from tests.hosting.visitors import UNDOING, Visitor

NO_ANSWER = (OSError, asyncio.IncompleteReadError)
RETRY_SECONDS = 0.5
PATIENCE = 120  # seconds


def sit_together(servers, players, **terms):
    """Deals to that many visitors, who take the servers in turn."""
    host, *others = visitors = [Visitor(servers[seat % len(servers)], seat) for seat in range(players)]
    link = host.open_table("Host", **terms)
    for number, visitor in enumerate(others, start=1):
        visitor.join(link, f"Friend {number}")
    host.deal()
    return visitors


def request_bytes(visitor, path, form=None):
    body = urlencode(form or {})
    lines = [f"{'POST' if form else 'GET'} {path} HTTP/1.1", "Host: localhost", "Accept-Encoding: gzip"]
    lines += [f"Cookie: {visitor.cookie_header()}", "HX-Request: true", f"Content-Length: {len(body)}"]
    return "\r\n".join([*lines, "Content-Type: application/x-www-form-urlencoded", "", body]).encode()


async def follow(visitor, port, heard, page=None):
    """Calls `heard` with each event's data, and opens the stream again whenever it ends."""
    while True:
        try:
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            try:
                writer.write(request_bytes(visitor, f"{page or visitor.table}changes/"))
                while line := await reader.readline():
                    if line.startswith(b"data: ") and (data := line[6:].strip().decode()):
                        heard(data)
                    if line == b"0\r\n" or line.startswith(b"content-length"):
                        break
            finally:
                writer.close()
        except NO_ANSWER:
            pass
        await asyncio.sleep(RETRY_SECONDS)


class Player:
    def __init__(self, visitor, port):
        self.visitor, self.port = visitor, port
        self.revision, self.moves, self.seen, self.token = -1, [], "", ""
        self.latest, self.unsure = 0, False
        self.changed, self.shown, self.busy = asyncio.Event(), asyncio.Condition(), asyncio.Lock()
        self.line = None

    async def keep_up(self):
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(follow(self.visitor, self.port, self._heard))
            while await self.changed.wait():
                self.changed.clear()
                async with self.busy:
                    if self.unsure or self.latest > self.revision:
                        self.unsure = False
                        status, _, _ = await self.ask(f"{self.visitor.table}?seen={self.seen}")
                        assert status == 200, status

    async def reach(self, revision):
        async with asyncio.timeout(PATIENCE), self.shown:
            await self.shown.wait_for(lambda: self.revision >= revision)

    async def press(self, move):
        """A 409 is right only for a press that was stored although its answer was lost. Returns the tries."""
        form = {"move": move, "revision": self.revision, "seen": self.seen, "csrfmiddlewaretoken": self.token}
        async with self.busy:
            status, page, tries = await self.ask(self.visitor.table, form)
        assert status == 200 or (tries > 1 and "That move was played." in page), status
        return tries

    def _heard(self, data):
        if data.isdecimal():
            self.latest = max(self.latest, int(data))
        else:
            self.unsure = True
        self.changed.set()

    async def ask(self, path, form=None):
        for tries in range(1, int(PATIENCE / RETRY_SECONDS)):
            try:
                status, page = await self._send(request_bytes(self.visitor, path, form))
            except NO_ANSWER:
                self.hang_up()
                await asyncio.sleep(RETRY_SECONDS if tries > 1 else 0)  # at first, it may only have been idle
                continue
            assert status in (200, 409), status
            await self._show(page)
            return status, page, tries
        raise TimeoutError("the server never came back")

    async def _send(self, request):
        reader, writer = self.line = self.line or await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        body = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        return int(head[9:12]), (gzip.decompress(body) if b"encoding: gzip" in head else body).decode()

    async def _show(self, page):
        hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page))
        assert int(hidden["revision"]) >= self.revision, "an answered move was lost"
        self.revision, self.seen, self.token = (
            int(hidden["revision"]),
            hidden.get("seen", ""),
            hidden["csrfmiddlewaretoken"],
        )
        self.moves = sorted(
            set(re.findall(r'name="move" value="([^"]+)"(?! aria-disabled)', page)) - {*UNDOING}
        )
        async with self.shown:
            self.shown.notify_all()

    def hang_up(self):
        if self.line:
            self.line[1].close()
        self.line = None


class Tables:
    def __init__(self, server, count, pause):
        """Each table of four presses about every `pause` seconds."""
        self.port, self.pause = server.port, pause
        games = ("six", "eight", "nine")
        self.visitors = [sit_together([server], 4, variant=games[n % 3], holes=18) for n in range(count)]
        self.delays, self.resent = [], 0  # from each press until the other three had the new table

    async def play_during(self, work):
        """`work` runs in a thread. Any error, or a move lost or doubled, raises."""
        tables = [[Player(visitor, self.port) for visitor in visitors] for visitors in self.visitors]
        everyone = [player for table in tables for player in table]
        async with asyncio.TaskGroup() as tasks:
            following = [tasks.create_task(player.keep_up()) for player in everyone]
            await asyncio.gather(*(player.reach(0) for player in everyone))
            working = tasks.create_task(asyncio.to_thread(work))
            await asyncio.gather(
                *(self._play(table, random.Random(n), working) for n, table in enumerate(tables))
            )
            for task in following:
                task.cancel()
        for player in everyone:
            player.hang_up()

    async def _play(self, table, rng, working):
        due = time.perf_counter() + rng.uniform(0, self.pause)
        while not working.done() and (movers := [player for player in table if player.moves]):
            await asyncio.sleep(due - time.perf_counter())
            mover, began = rng.choice(movers), time.perf_counter()
            revision, due = mover.revision + 1, began + self.pause * rng.uniform(0.5, 1.5)
            tries = await mover.press(rng.choice(mover.moves))
            assert mover.revision == revision, "a move was lost or doubled"
            await asyncio.gather(*(player.reach(revision) for player in table))
            self.delays.append(time.perf_counter() - began)
            self.resent += tries > 2
