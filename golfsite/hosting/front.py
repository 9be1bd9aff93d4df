"""The ASGI front. A request gets a thread only to run Django: it does all its waiting here."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, AsyncExitStack, ExitStack, asynccontextmanager, closing
from io import BytesIO
from string import punctuation
from typing import Any, NamedTuple
from urllib.parse import quote_from_bytes
from weakref import WeakValueDictionary

from a2wsgi.asgi_typing import HTTPScope, Receive, Scope, Send
from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.db import connection
from django.http import HttpResponse, parse_cookie
from django.urls import reverse

from games.play.changes import FOLLOWING, Following
from golfsite.hosting import faults
from golfsite.hosting.sessions import OLD_COOKIE_NAME
from golfsite.hosting.streams import Streams

logger = logging.getLogger(__name__)

BODY_SECONDS = 10
# How long slow requests take to fill every thread, as each is overtaken by the next.
FILL_SECONDS = 0.2
FILL_ON_POSTGRES_SECONDS = 0.06  # it may be far away, and a request that waits for it leaves the core free
GIVE_WAY_SECONDS = 2  # to presses. Much longer, and the last of a crowd would run out of time
QUEUE_SECONDS = 6
ACCOUNT_QUEUE_SECONDS = 30  # a class that signs up together takes a while
PRESS_PATH = re.compile(r"/match/[^/]+/(hint/|react/|stand-in/)?")

Headers = dict[bytes, bytes]
StartClock = Callable[[], None]
Queue = AbstractAsyncContextManager[StartClock | None]


class Reply(NamedTuple):
    status: int
    headers: Iterable[tuple[str, str]]
    body: bytes
    following: Following | None = None  # if the view has asked for it to go on as a stream


def _single_file(
    seconds: float, longest_wait: float | None = None, if_late: asyncio.Semaphore | None = None
) -> Callable[[], Queue]:
    """Lets requests through one at a time, but one that runs for longer than `seconds` is overtaken.

    Start its clock once it has a thread. Any sooner, and a busy worker would let a whole crowd through.
    A request that has waited for `longest_wait` goes on out of turn, by way of `if_late`.
    """
    lock = asyncio.Lock()

    @asynccontextmanager
    async def passing() -> AsyncIterator[StartClock]:
        with ExitStack() as place:

            def start_clock() -> None:
                overtaking = asyncio.get_running_loop().call_later(seconds, place.close)
                place.callback(overtaking.cancel)

            try:
                async with asyncio.timeout(longest_wait):
                    await lock.acquire()
                    place.callback(lock.release)
            except TimeoutError:
                if if_late:
                    await if_late.acquire()
                    place.callback(if_late.release)
            yield start_clock

    return passing


class Front:
    def __init__(self, django: Callable[..., Any]) -> None:
        threads, on_sqlite = settings.THREADS, connection.vendor == "sqlite"
        self.django = django
        self.pool = ThreadPoolExecutor(threads)
        self.threads = asyncio.Semaphore(threads)
        # A locked database stops only writers, so they leave the last of three or more threads.
        self.writers = asyncio.Semaphore(max(2, threads - 1))
        # Threads that run together fight over the interpreter and the write lock, and all finish late.
        self.running = _single_file((FILL_SECONDS if on_sqlite else FILL_ON_POSTGRES_SECONDS) / threads)
        # Presses skip these queues, so a crowd that arrives together does not hold them up.
        # Presses wait among the writers, as forms do next. A late page must too, or it would overtake them.
        self.pages = _single_file(FILL_SECONDS / threads, GIVE_WAY_SECONDS, if_late=self.writers)
        self.forms = _single_file(FILL_SECONDS / threads, GIVE_WAY_SECONDS)
        # Hashing a password and packing a download each take far longer than a press.
        self.account_work = asyncio.Semaphore(max(1, threads // 2))
        self.downloads, self.download_path = asyncio.Semaphore(1), reverse("account_download")
        self.visitors: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self.streams = Streams()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        assert scope["type"] == "http"
        scope = _fit_for_wsgi(scope)
        headers = dict(scope["headers"])
        try:
            body = await _read_body(headers, receive)
        except TimeoutError:
            reply = _as_reply(faults.too_slow())
        else:
            if body is None:
                return
            reply = await self._answer(scope, headers, body)
        if reply.following and self.streams.has_room_for(visitor := _visitor(scope, headers)):
            with self.streams.opened(reply.following, visitor) as stream:
                await _send_head(
                    send, reply.status, [each for each in reply.headers if each[0] != "Content-Length"]
                )
                await self.streams.send_events(stream, reply.body, receive, send)
        else:
            await _send_head(send, reply.status, reply.headers)
            await send({"type": "http.response.body", "body": reply.body})

    async def _answer(self, scope: HTTPScope, headers: Headers, body: bytes) -> Reply:
        queues = self._queues(scope, headers)
        seconds = ACCOUNT_QUEUE_SECONDS if self.account_work in queues else QUEUE_SECONDS
        async with AsyncExitStack() as places:
            try:
                async with asyncio.timeout(seconds):
                    clocks = [await places.enter_async_context(queue) for queue in queues]
            except TimeoutError:
                logger.error("503: a request waited %s seconds for a thread", seconds)
                return _as_reply(faults.try_again())
            for start_clock in filter(None, clocks):
                start_clock()
            return await asyncio.get_running_loop().run_in_executor(self.pool, self._run_django, scope, body)

    def _run_django(self, scope: HTTPScope, body: bytes) -> Reply:
        """The reply is gathered whole, so that a slow reader holds no thread either.

        a2wsgi's own bridge would wake the event loop for every part of the request and the reply.
        """
        environ: Any = build_environ(scope, BytesIO(body))  # type: ignore[arg-type]
        heads = []
        with closing(self.django(environ, lambda *head: heads.append(head))) as parts:
            status, headers = heads[0]
            streams = status.startswith("200") and scope["method"] == "GET"
            following = environ.get(FOLLOWING) if streams else None
            return Reply(int(status[:3]), headers, b"".join(parts), following)

    def _queues(self, scope: HTTPScope, headers: Headers) -> list[Queue]:
        """What a request must pass, in order. The first lets each visitor hold one thread at a time."""
        path = scope["path"]
        if path == "/healthz":
            return [self.writers, self.threads] if scope["query_string"] else [self.threads]
        queues: list[Queue] = [self.visitors.setdefault(_visitor(scope, headers), asyncio.Semaphore(1))]
        posted = scope["method"] == "POST"
        urgent = PRESS_PATH.fullmatch(path) if posted else _follows_changes(scope)
        if posted and path == self.download_path:
            queues.append(self.downloads)
        if posted and path.startswith("/accounts/"):
            # Hashing leaves the interpreter free, so it runs beside the rest.
            return [*queues, self.account_work, self.writers, self.threads]
        if not urgent:
            queues.append(self.forms() if posted else self.pages())
        if posted or urgent:
            queues.append(self.writers)
        return [*queues, self.running(), self.threads]


def _follows_changes(scope: HTTPScope) -> bool:
    """An open page asks these by itself. At a friends' table, they may write that its person is there."""
    return scope["path"].endswith("/changes/") or scope["query_string"].startswith(b"seen=")


def _visitor(scope: HTTPScope, headers: Headers) -> str:
    """By cookie if possible, since a whole school may share one address."""
    cookies = parse_cookie(headers.get(b"cookie", b"").decode("latin-1"))
    names = (settings.SESSION_COOKIE_NAME, OLD_COOKIE_NAME, settings.CSRF_COOKIE_NAME)
    address = f"{scope['client'][0]} {headers.get(b'x-forwarded-for')!r}"
    return next((cookies[name] for name in names if name in cookies), address)


def _fit_for_wsgi(scope: HTTPScope) -> HTTPScope:
    """a2wsgi needs an ASCII query, and WSGI would take X_Forwarded_For for X-Forwarded-For."""
    return scope | {
        "query_string": quote_from_bytes(scope["query_string"], safe=punctuation).encode(),
        "headers": [(name, value) for name, value in scope["headers"] if b"_" not in name],
    }


async def _read_body(headers: Headers, receive: Receive) -> bytes | None:
    """None if the visitor leaves first. One too long, or of no stated length, is for Django to refuse."""
    length, body = int(headers.get(b"content-length", 0)), bytearray()
    if 0 < length <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        async with asyncio.timeout(BODY_SECONDS):
            while len(body) < length:
                event = await receive()
                if event["type"] != "http.request":
                    return None
                body += event["body"]
    return bytes(body)


def _as_reply(page: HttpResponse) -> Reply:
    return Reply(page.status_code, page.items(), page.content)


async def _send_head(send: Send, status: int, headers: Iterable[tuple[str, str]]) -> None:
    encoded = [(name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers]
    await send({"type": "http.response.start", "status": status, "headers": encoded})
