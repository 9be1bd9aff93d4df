"""The order in which the front lets requests through to Django."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest

from golfsite.hosting.front import QUEUE_SECONDS, Front
from tests.hosting.servers import PATIENCE


def statuses(requests, work, latecomer=None):
    """Visitors arrive together, each with a method and a path. Django does `work` with each path.

    Given the event `latecomer`, the last one arrives a while after the rest, and sets it.
    """

    def django(environ, start_response):
        work(environ["PATH_INFO"])
        start_response("200 OK", [])
        return BytesIO()

    async def ask(front, visitor, method, path):
        scope = {"type": "http", "http_version": "1.1", "method": method, "path": path, "query_string": b""}
        sent = asyncio.Queue()
        if latecomer and visitor == len(requests) - 1:
            await asyncio.sleep(0.2)
            latecomer.set()
        await front(scope | {"headers": [], "client": (f"10.0.0.{visitor}", 1)}, None, sent.put)
        return sent.get_nowait()["status"]

    async def arrive():
        front = Front(django)
        return await asyncio.gather(*(ask(front, number, *each) for number, each in enumerate(requests)))

    with ThreadPoolExecutor(1) as apart:  # Playwright may keep an event loop running in this thread
        return apart.submit(asyncio.run, arrive()).result()


@pytest.mark.parametrize("press", ["/match/abc/", "/match/abc/hint/"])
def test_a_press_goes_ahead_of_a_crowd_that_is_loading_pages_and_starting_matches(monkeypatch, press):
    monkeypatch.setattr("golfsite.hosting.front.FILL_SECONDS", PATIENCE)
    monkeypatch.setattr("golfsite.hosting.front.FILL_ON_POSTGRES_SECONDS", PATIENCE)
    monkeypatch.setattr("golfsite.hosting.front.GIVE_WAY_SECONDS", PATIENCE)
    crowd, served = [("GET", "/six/"), ("POST", "/six/")] * 10, []
    assert statuses([*crowd, ("POST", press)], served.append) == [200] * 21
    assert served.index(press) <= 2  # after the first page and the first form


@pytest.mark.parametrize("method", ["GET", "POST"])
@pytest.mark.parametrize(("give_way", "served_before"), [(PATIENCE, range(3)), (0, [20])])
def test_a_crowd_at_a_busy_worker_gives_way_to_a_press_but_not_for_ever(
    monkeypatch, settings, method, give_way, served_before
):
    monkeypatch.setattr("golfsite.hosting.front.FILL_SECONDS", 0.001)
    monkeypatch.setattr("golfsite.hosting.front.GIVE_WAY_SECONDS", give_way)
    settings.THREADS, arrived, served = 1, threading.Event(), []

    def work(path):
        arrived.wait(PATIENCE)
        served.append(path)

    assert statuses([(method, "/six/")] * 20 + [("POST", "/match/abc/")], work, arrived) == [200] * 21
    assert served.index("/match/abc/") in served_before


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_a_crowd_that_stops_giving_way_does_not_overtake_earlier_presses(monkeypatch, settings, method):
    monkeypatch.setattr("golfsite.hosting.front.GIVE_WAY_SECONDS", 0)
    settings.THREADS, arrived, served = 1, threading.Event(), []

    def work(path):
        arrived.wait(PATIENCE)
        served.append(path)

    assert statuses([("POST", "/match/abc/")] * 10 + [(method, "/six/")] * 20, work, arrived) == [200] * 30
    assert served[:11].count("/match/abc/") == 10  # the first of the crowd was on time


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


def test_a_page_loads_while_a_crowd_of_forms_waits_for_a_locked_database():
    assert answered_while_stuck([("POST", "/six/")] * 140, ("GET", "/"))


def test_a_press_does_not_wait_for_a_password_to_be_hashed(monkeypatch):
    monkeypatch.setattr("golfsite.hosting.front.FILL_SECONDS", PATIENCE)
    monkeypatch.setattr("golfsite.hosting.front.FILL_ON_POSTGRES_SECONDS", PATIENCE)
    assert answered_while_stuck([("POST", "/accounts/login/")] * 5, ("POST", "/match/abc/"))


def test_more_threads_serve_more_slow_pages_at_once(settings):
    settings.THREADS = 200  # at the pace of four threads, the last would wait too long
    assert answered_while_stuck([("GET", "/stats/")] * 140, ("GET", "/"))
