"""What is left of a match when the server, or its disk, fails."""

import os
import resource
import signal
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.hosting.crowd import Crowd
from tests.hosting.servers import golf, wait_until
from tests.hosting.visitors import NO_ANSWER, Visitor

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="looks at the workers through /proc")


def test_a_match_is_unchanged_after_the_server_is_killed(server):
    visitor = Visitor(server).start("nine").press(5)
    server.kill()
    visitor.go_to(server.launch().ready())
    assert visitor.finds_table_unchanged()
    visitor.press()


def test_every_answered_move_survives_kills_in_the_middle_of_play(server):
    with Crowd(server, players=6, pause=0.02, formats=[{"variant": "six", "holes": 1}]) as crowd:
        for _ in range(2):
            crowd.wait_for_presses(40)
            server.kill()
            server.launch().ready()
        crowd.wait_for_presses(20)
    assert crowd.faults == []
    assert crowd.resent > 0
    assert golf(server.data, "manage", "replay_matches").returncode == 0


@on_linux
def test_a_worker_that_dies_is_replaced(launch, data):
    server = launch(data, GOLF_WORKERS=1).ready()
    visitor = Visitor(server).start()
    (worker,) = server.workers()
    os.kill(worker, signal.SIGKILL)
    wait_until(lambda: server.workers() not in ([], [worker]) and answers(server))
    visitor.go_to(server)
    visitor.press()


@on_linux
def test_sigterm_finishes_the_press_in_flight(launch, data):
    server = launch(data, GOLF_WORKERS=1).ready()
    idle, visitor = Visitor(server).start(), Visitor(server).start()
    with ThreadPoolExecutor() as pool:
        with write_lock(data):
            pressed = pool.submit(visitor.try_press)
            wait_until(lambda: is_waiting_for_the_lock(*server.workers()))
            server.process.terminate()
            wait_until(lambda: not answers(server))
        assert pressed.result().status == 200
    assert server.process.wait(timeout=15) == 0
    for player in (idle, visitor):
        player.go_to(server)
    server.kill()
    server.launch().ready()
    assert visitor.finds_table_unchanged()


@on_linux
def test_a_full_disk_says_try_again_and_the_same_press_works_later(server):
    visitor = Visitor(server).start("nine").press(2)
    with no_room(server):
        reply = visitor.try_press("draw")
        assert (reply.status, "try again" in reply.text) == (503, True)
        assert Visitor(server).submit("/six/").status == 503
        assert visitor.finds_table_unchanged()
    assert visitor.try_press("draw").status == 200


def answers(server):
    try:
        return Visitor(server).request("/healthz").status == 200
    except NO_ANSWER:
        return False


@contextmanager
def write_lock(data):
    with closing(sqlite3.connect(data / "golf.sqlite3")) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


def is_waiting_for_the_lock(worker):
    """SQLite naps between its tries."""
    return any("nanosleep" in path.read_text() for path in Path(f"/proc/{worker}/task").glob("*/wchan"))


@contextmanager
def no_room(server):
    """Every write to a file fails, as on a full disk."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    for worker in server.workers():
        resource.prlimit(worker, resource.RLIMIT_FSIZE, (0, usual[1]))
    yield
    for worker in server.workers():
        resource.prlimit(worker, resource.RLIMIT_FSIZE, usual)
