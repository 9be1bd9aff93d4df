"""Many visitors playing at once, each checking that no answered move goes missing."""

import threading
import time

from tests.hosting.servers import wait_until
from tests.hosting.visitors import NO_ANSWER, Visitor


class Crowd:
    def __init__(self, server, players, pause, formats):
        """Each player waits about `pause` seconds between presses."""
        self.server, self.pause, self.formats = server, pause, formats
        self.visitors = [Visitor(server, seed) for seed in range(players)]
        self.waits, self.faults, self.resent, self.finished = [], [], 0, 0
        self._stop = threading.Event()
        self._threads = [
            threading.Thread(target=self._play, args=(visitor, formats[seat % len(formats)]), daemon=True)
            for seat, visitor in enumerate(self.visitors)
        ]

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, failed, *details):
        self._stop.set()
        if failed:
            return
        for thread in self._threads:
            thread.join()
        for visitor in self.visitors:
            visitor.go_to(self.server)
            if visitor.felt and not visitor.finds_table_unchanged():
                self.faults.append(f"{visitor.table} is not as it was last answered")

    def wait_for_presses(self, count):
        wanted = len(self.waits) + count
        wait_until(lambda: len(self.waits) >= wanted or self.faults)

    def _play(self, visitor, chosen):
        try:
            time.sleep(visitor.random.uniform(0, self.pause))
            self._start(visitor, **chosen)
            while not self._stop.wait(self.pause * visitor.random.uniform(0.5, 1.5)):
                if visitor.felt.moves:
                    self._press(visitor)
                else:
                    self.finished += 1
                    self._start(visitor, **chosen)
        except Exception as fault:
            self.faults.append(repr(fault)[:300])

    def _start(self, visitor, variant, **options):
        """The form is sent again as it was. If a kill has left its outcome unknown, it starts afresh."""
        path = f"/{variant}/"
        tokens, _ = self._until_answered(lambda: visitor.tokens(path))
        reply, tries = self._until_answered(lambda: visitor.request(path, options | tokens))
        if reply.status == 409 and tries > 1:
            return self._start(visitor, variant, **options)
        assert reply.status == 302, reply.status
        visitor.table = reply.headers["Location"]
        return self._until_answered(visitor.look)

    def _press(self, visitor):
        """A 409 is right only for a press that was stored although its answer was lost."""
        revision, move = visitor.felt.revision, visitor.random.choice(visitor.felt.moves)
        began = time.perf_counter()
        reply, tries = self._until_answered(lambda: visitor.try_press(move))
        self.waits.append(time.perf_counter() - began)
        assert reply.status == 200 or (reply.status == 409 and tries > 1), reply.status
        assert visitor.felt.revision == revision + 1, "a move was lost or doubled"

    def _until_answered(self, send):
        for tries in range(1, 600):
            try:
                return send(), tries
            except NO_ANSWER:
                self.resent += tries == 1
                time.sleep(0.2)
        raise TimeoutError("the server never came back")
