"""Open event streams. They wait in the event loop, hold no thread, and share one listener to the database."""

import asyncio
import logging
import signal
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from types import FrameType

from a2wsgi.asgi_typing import Receive, Send
from django.conf import settings
from django.db import OperationalError, connection
from django.utils import timezone

from games.play.attendance import keep_present, left_between
from games.play.changes import NEWS, TABLE, Change, Following, Topic, listen
from golfsite.hosting.logs import first_line

logger = logging.getLogger(__name__)

STREAMS_PER_VISITOR = 8
ROLL_CALL_SECONDS = 5
BEAT_SECONDS = 20  # proxies cut a quiet connection, and a page takes a longer silence for a lost one
# The browser then asks again. That checks its right to the stream, and clears out dead connections.
LONGEST_SECONDS = 15 * 60
# A phone that loses its signal closes nothing, so a stream shows presence only for this long.
LONGEST_SEATED_SECONDS = 35
RETRY_SECONDS = 1
ASK_AGAIN_AT_ONCE = b"retry: 50\n\n"
BEAT = "beat"


class Stream:
    def __init__(self, following: Following) -> None:
        self.following = following
        self.unsent: dict[str, str] = {}  # by kind
        self.ended = False
        self.last_words = b""
        self.woken = asyncio.Event()

    def tell(self, what: str) -> None:
        """A revision, NEWS or BEAT. Only the latest of each kind waits behind a slow reader."""
        self.unsent["revision" if what.isdecimal() else what] = what
        self.woken.set()

    def take_events(self) -> bytes:
        unsent, self.unsent = self.unsent, {}
        return b"".join(map(_event, unsent.values()))

    def expire(self) -> None:
        self.last_words = ASK_AGAIN_AT_ONCE
        self.end()

    def end(self) -> None:
        self.ended = True
        self.woken.set()


class Streams:
    """This runs in the event loop, but for `_listen`, which has a thread and a connection of its own."""

    def __init__(self) -> None:
        self.by_topic: defaultdict[Topic, set[Stream]] = defaultdict(set)
        self.by_visitor: Counter[str] = Counter()
        self.count = 0
        self.stopping = False
        self.listening = asyncio.Event()
        self.started = False

    def has_room_for(self, visitor: str) -> bool:
        within_limits = self.count < settings.STREAMS and self.by_visitor[visitor] < STREAMS_PER_VISITOR
        return within_limits and not self.stopping

    @contextmanager
    def opened(self, following: Following, visitor: str) -> Iterator[Stream]:
        if not self.started:
            self._start()
        stream, alike = Stream(following), self.by_topic[following.topic]
        alike.add(stream)
        self.by_visitor[visitor] += 1
        self.count += 1
        try:
            yield stream
        finally:
            self.count -= 1
            self.by_visitor[visitor] -= 1
            if not self.by_visitor[visitor]:
                del self.by_visitor[visitor]
            alike.remove(stream)
            if not alike:
                del self.by_topic[following.topic]

    async def send_events(self, stream: Stream, first: bytes, receive: Receive, send: Send) -> None:
        """The first event waits for the listener, so that no change can fall between the two."""
        closing = asyncio.create_task(_end_when_closed(stream, receive))
        try:
            await asyncio.wait_for(self.listening.wait(), ROLL_CALL_SECONDS)
        except TimeoutError:
            stream.end()
        event, stream.unsent = first, {}
        lasts = LONGEST_SEATED_SECONDS if stream.following.seat_ids else LONGEST_SECONDS
        expiry = asyncio.get_running_loop().call_later(lasts, stream.expire)
        try:
            while not stream.ended:
                if event:
                    await send({"type": "http.response.body", "body": event, "more_body": True})
                await stream.woken.wait()
                stream.woken.clear()
                event = stream.take_events()
            await send({"type": "http.response.body", "body": event + stream.last_words})
        finally:
            expiry.cancel()
            closing.cancel()

    def _all(self) -> list[Stream]:
        """The listener calls this too, so it copies before it loops."""
        return [stream for streams in list(self.by_topic.values()) for stream in list(streams)]

    def _start(self) -> None:
        self.started, loop = True, asyncio.get_running_loop()
        threading.Thread(target=self._listen, args=[loop], daemon=True).start()
        loop.call_later(BEAT_SECONDS, self._beat, loop)
        granians_handler = signal.getsignal(signal.SIGTERM)

        def stop(number: int, frame: FrameType | None) -> None:
            """granian waits for every reply to end, and these never would."""
            loop.call_soon_threadsafe(self._stop)
            if callable(granians_handler):
                granians_handler(number, frame)

        signal.signal(signal.SIGTERM, stop)

    def _stop(self) -> None:
        self.stopping = True
        self._end_all()

    def _end_all(self) -> None:
        for stream in self._all():
            stream.end()

    def _beat(self, loop: asyncio.AbstractEventLoop) -> None:
        loop.call_later(BEAT_SECONDS, self._beat, loop)
        for stream in self._all():
            stream.tell(BEAT)

    def _pass_on(self, changes: Iterable[Change]) -> None:
        for change in changes:
            for stream in self.by_topic.get(change.topic, ()):
                stream.tell(change.what)

    def _lost_listener(self) -> None:
        """Changes are being missed, so every page must ask again."""
        self.listening.clear()
        self._end_all()

    def _listen(self, loop: asyncio.AbstractEventLoop) -> None:
        while True:
            try:
                self._pass_on_changes(loop)
            except Exception as fault:
                logger.error("Tables are not being told of changes: %s", first_line(fault))
                loop.call_soon_threadsafe(self._lost_listener)
                connection.close()
                time.sleep(RETRY_SECONDS)

    def _pass_on_changes(self, loop: asyncio.AbstractEventLoop) -> None:
        batches, last_roll_call = listen(), timezone.now()
        next(batches)
        loop.call_soon_threadsafe(self.listening.set)
        for changes in batches:
            if ((now := timezone.now()) - last_roll_call).total_seconds() >= ROLL_CALL_SECONDS:
                with suppress(OperationalError):  # a locked database loses no changes
                    changes += self._call_roll(last_roll_call, now)
                last_roll_call = now
            if followed := [change for change in changes if change.topic in self.by_topic]:
                loop.call_soon_threadsafe(self._pass_on, followed)

    def _call_roll(self, since: datetime, now: datetime) -> list[Change]:
        """Keeps everyone with a stream present, and tells of those who have stopped being so."""
        followed = [stream.following for stream in self._all()]
        if seat_ids := {pk for each in followed for pk in each.seat_ids}:
            keep_present(seat_ids)
        matches = {each.topic.pk for each in followed if each.topic.kind == TABLE}
        return [Change(Topic(TABLE, pk), NEWS) for pk in left_between(matches, since, now)]


async def _end_when_closed(stream: Stream, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.end()


def _event(what: str) -> bytes:
    return b"event: beat\ndata: \n\n" if what == BEAT else f"data: {what}\n\n".encode()
