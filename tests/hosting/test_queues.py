"""The order in which the front lets requests through to Django."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

from golfsite.hosting.front import Front
from tests.hosting.servers import PATIENCE

TABLE = "/match/abc/"


async def status_of(front, visitor, method, path):
    scope = {"type": "http", "http_version": "1.1", "method": method, "path": path, "query_string": b""}
    sent = []

    async def send(event):
        sent.append(event)

    await front(scope | {"headers": [], "client": (f"10.0.0.{visitor}", 1)}, None, send)
    return sent[0]["status"]


def test_a_press_goes_ahead_of_a_crowd_that_is_loading_pages_and_starting_matches():
    pressed = threading.Event()

    def django(environ, start_response):
        if environ["PATH_INFO"] != TABLE:
            pressed.wait(PATIENCE)
        start_response("200 OK", [])
        return BytesIO()

    async def arrive_together():
        front = Front(django)
        asked = [status_of(front, n, ("GET", "POST")[n % 2], "/six/") for n in range(20)]
        crowd = asyncio.gather(*asked)
        await asyncio.sleep(0)  # they all take their places
        try:
            assert await status_of(front, 99, "POST", TABLE) == 200
        finally:
            pressed.set()
        assert await crowd == [200] * 20

    with ThreadPoolExecutor(1) as apart:  # Playwright may keep an event loop running in this thread
        apart.submit(asyncio.run, arrive_together()).result()
