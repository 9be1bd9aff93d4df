"""The order in which the front lets requests through to Django."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest

from golfsite.hosting.front import Front
from tests.hosting.servers import PATIENCE


async def status_of(front, visitor, method, path):
    scope = {"type": "http", "http_version": "1.1", "method": method, "path": path, "query_string": b""}
    sent = []

    async def send(event):
        sent.append(event)

    await front(scope | {"headers": [], "client": (f"10.0.0.{visitor}", 1)}, None, send)
    return sent[0]["status"]


def answered_beside(crowd, method, path):
    """The status of one request, made while each request of the `crowd` is stuck in Django or in a queue."""
    answered = threading.Event()

    def django(environ, start_response):
        if environ["PATH_INFO"] != path:
            answered.wait(PATIENCE)
        start_response("200 OK", [])
        return BytesIO()

    async def arrive():
        front = Front(django)
        others = asyncio.gather(*(status_of(front, n, each, "/six/") for n, each in enumerate(crowd)))
        await asyncio.sleep(0)  # they all take their places
        status = await status_of(front, 99, method, path)
        answered.set()
        assert await others == [200] * len(crowd)
        return status

    with ThreadPoolExecutor(1) as apart:  # Playwright may keep an event loop running in this thread
        return apart.submit(asyncio.run, arrive()).result()


@pytest.mark.parametrize("path", ["/match/abc/", "/match/abc/hint/"])
def test_a_press_goes_ahead_of_a_crowd_that_is_loading_pages_and_starting_matches(monkeypatch, path):
    monkeypatch.setattr("golfsite.hosting.front.SLOW_SECONDS", PATIENCE)
    assert answered_beside(["GET", "POST"] * 10, "POST", path) == 200


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_slow_pages_and_forms_do_not_hold_up_the_next_while_a_thread_is_free(method):
    assert answered_beside([method] * 2, method, "/nine/") == 200
