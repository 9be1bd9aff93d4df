"""An event over HTTP: entrants who play, and screens that follow its standings as live.js does."""

import asyncio
import random
import re
import time
from collections import defaultdict

from tests.hosting.tables import PATIENCE, Player, follow
from tests.hosting.visitors import Visitor

ROW = re.compile(r"<bdi>(P\d+)</bdi>.*?</th>\s*<td class=\"number\">(\d+)<", re.DOTALL)


class Screen(Player):
    def __init__(self, visitor, port, event):
        super().__init__(visitor, port)
        self.event, self.holes, self.shown_at = event, defaultdict(int), {}

    async def keep_up(self):
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(follow(self.visitor, self.port, self._heard, self.event))
            while await self.changed.wait():
                self.changed.clear()
                began = time.perf_counter()
                await self._look()
                await asyncio.sleep(began + self.pause - time.perf_counter())

    async def _look(self):
        status, _, _ = await self.ask(self.event)
        assert status == 200, status

    async def _show(self, page):
        self.pause = int(re.search(r'data-pause="(\d+)', page)[1]) / 1000
        for name, holes in ROW.findall(page.partition('id="holes"')[0]):
            for number in range(self.holes[name] + 1, int(holes) + 1):
                self.shown_at[name, number] = time.perf_counter()
            self.holes[name] = int(holes)


class ClubNight:
    def __init__(self, server, entrants, screens, pause, holes, **plan):
        """Each entrant presses about every `pause` seconds."""
        self.port, self.pause = server.port, pause
        made = Visitor(server).submit("/events/", title="Club night", holes=holes, **plan)
        self.event = made.headers["Location"]
        self.entrants, self.screens = {}, []
        for number in range(entrants):
            self.entrants[name := f"P{number}"] = visitor = Visitor(server)
            visitor.join(self.event, name)
        for _ in range(screens):
            (visitor := Visitor(server)).request(self.event)
            self.screens.append(Screen(visitor, self.port, self.event))
        self.ended_at, self.presses = {}, []  # when the press that ended each hole was sent; each one's wait

    async def play(self, stay_to_watch=False):
        """Any error raises. Returns how long each hole's end took to reach each screen."""
        async with asyncio.TaskGroup() as tasks:
            following = [tasks.create_task(screen.keep_up()) for screen in self.screens]

            async def attend(name, visitor):
                await self._play_round(name, Player(visitor, self.port))
                if stay_to_watch:
                    following.append(tasks.create_task(Screen(visitor, self.port, self.event).keep_up()))

            await asyncio.gather(*(attend(name, visitor) for name, visitor in self.entrants.items()))
            async with asyncio.timeout(PATIENCE):
                while any(screen.shown_at.keys() != self.ended_at.keys() for screen in self.screens):
                    await asyncio.sleep(0.05)
            for task in following:
                task.cancel()
        for screen in self.screens:
            screen.hang_up()
        return [at - self.ended_at[hole] for screen in self.screens for hole, at in screen.shown_at.items()]

    async def _play_round(self, name, player):
        rng, holes = random.Random(name), 0
        await asyncio.sleep(rng.uniform(0, self.pause))
        await player.ask(player.visitor.table)
        while player.moves:
            await asyncio.sleep(self.pause * rng.uniform(0.5, 1.5))
            began = time.perf_counter()
            await player.press(rng.choice(player.moves))
            self.presses.append(time.perf_counter() - began)
            if player.moves in ([], ["next"]):
                holes += 1
                self.ended_at[name, holes] = began
        player.hang_up()
