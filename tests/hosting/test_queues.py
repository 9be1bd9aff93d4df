"""Which requests wait for a thread, and which do not."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest

from golfsite.hosting.asgi import QUEUE_SECONDS, AsgiAdapter
from tests.hosting.servers import PATIENCE


def statuses(requests, work):
    """Visitors arrive together, each with a method, a path and any headers. Django does `work`."""

    def django(environ, start_response):
        work(environ["PATH_INFO"])
        start_response("200 OK", [])
        return BytesIO()

    async def ask(site, visitor, method, path, *headers):
        scope = {"type": "http", "http_version": "1.1", "method": method, "path": path, "query_string": b""}
        sent = asyncio.Queue()
        await site(scope | {"headers": headers, "client": (f"10.0.0.{visitor}", 1)}, None, sent.put)
        return sent.get_nowait()["status"]

    async def arrive():
        site = AsgiAdapter(django)
        return await asyncio.gather(*(ask(site, number, *each) for number, each in enumerate(requests)))

    with ThreadPoolExecutor(1) as apart:  # Playwright may keep an event loop running in this thread
        return apart.submit(asyncio.run, arrive()).result()


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_slow_requests_do_not_hold_up_the_next_while_a_thread_is_free(method):
    overtaken = threading.Event()

    def work(path):
        overtaken.set() if path == "/quick/" else overtaken.wait(PATIENCE)

    assert statuses([(method, "/slow/"), (method, "/slow/"), (method, "/quick/")], work) == [200] * 3


def answered_while_stuck(crowd, request):
    """Whether the `request`, which comes last, is served while the `crowd` is stuck in Django or a queue."""
    served = threading.Event()

    def work(path):
        served.set() if path == request[1] else served.wait(2 * QUEUE_SECONDS)

    return statuses([*crowd, request], work)[-1] == 200


@pytest.mark.parametrize(
    "writer", [("POST", "/six/"), ("GET", "/stream/", (b"accept", b"text/event-stream"))]
)
def test_a_page_loads_while_a_crowd_of_writers_waits_for_a_locked_database(writer):
    assert answered_while_stuck([writer] * 140, ("GET", "/"))


@pytest.mark.parametrize(
    "page", ["signup", "login", "password/change", "password/reset/key/1-a", "email", "delete", "download"]
)
def test_a_press_does_not_wait_for_passwords_to_be_hashed_or_downloads_packed(page):
    assert answered_while_stuck([("POST", f"/accounts/{page}/")] * 5, ("POST", "/match/abc/"))


def test_signing_in_does_not_wait_for_downloads():
    assert answered_while_stuck([("POST", "/accounts/download/")] * 5, ("POST", "/accounts/login/"))


def test_more_threads_serve_more_slow_pages_at_once(settings):
    settings.THREADS = 200
    assert answered_while_stuck([("GET", "/stats/")] * 140, ("GET", "/"))
