"""Runs Django for the ASGI server. A request gets a thread only to run Django, and does its waiting here.

Django's own ASGI handler is not used, since it opens a database connection for each request.
"""

import asyncio
import logging
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, closing
from io import BytesIO
from string import punctuation
from typing import Any, NamedTuple
from urllib.parse import quote_from_bytes
from weakref import WeakValueDictionary

from a2wsgi.asgi_typing import HTTPScope, Receive, Scope, Send
from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.http import HttpResponse, parse_cookie

from games.play.changes import FOLLOWING, Following
from golfsite.hosting import faults
from golfsite.hosting.sessions import OLD_COOKIE_NAME
from golfsite.hosting.slow_views import SlowWork, slow_work_at
from golfsite.hosting.streams import Streams

logger = logging.getLogger(__name__)

BODY_SECONDS = 10
QUEUE_SECONDS = 6
SLOW_QUEUE_SECONDS = 30  # a class that signs up together takes a while

Headers = dict[bytes, bytes]


class Reply(NamedTuple):
    status: int
    headers: Iterable[tuple[str, str]]
    body: bytes
    following: Following | None = None  # if the view has asked for it to go on as a stream


class AsgiAdapter:
    def __init__(self, django: Callable[..., Any]) -> None:
        threads = settings.THREADS
        self.django = django
        self.pool = ThreadPoolExecutor(threads)
        self.threads = asyncio.Semaphore(threads)
        # A locked database stops only writers, so they leave the last of three or more threads.
        self.writers = asyncio.Semaphore(max(2, threads - 1))
        self.slow = asyncio.Semaphore(max(1, threads // 2))
        self.downloads = asyncio.Semaphore(1)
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
        limits = self._limits(scope, headers)
        seconds = SLOW_QUEUE_SECONDS if self.slow in limits else QUEUE_SECONDS
        async with AsyncExitStack() as held:
            try:
                async with asyncio.timeout(seconds):
                    for limit in limits:
                        await held.enter_async_context(limit)
            except TimeoutError:
                logger.error("503: a request waited %s seconds for a thread", seconds)
                return _as_reply(faults.try_again())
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

    def _limits(self, scope: HTTPScope, headers: Headers) -> list[asyncio.Semaphore]:
        """What a request must pass, in order. The first lets each visitor hold one thread at a time."""
        limits = [self.visitors.setdefault(_visitor(scope, headers), asyncio.Semaphore(1))]
        work = slow_work_at(scope["path"]) if scope["method"] == "POST" else None
        if work is SlowWork.DOWNLOAD:
            limits.append(self.downloads)
        if work:
            limits.append(self.slow)
        if _may_write(scope, headers):
            limits.append(self.writers)
        return [*limits, self.threads]


def _may_write(scope: HTTPScope, headers: Headers) -> bool:
    """As an open friends' table follows its stream and fetches its updates, it stores who is there."""
    follows = headers.get(b"accept") == b"text/event-stream" or scope["query_string"].startswith(b"seen=")
    return follows or scope["method"] == "POST"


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
