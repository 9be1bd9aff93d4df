"""What is left of a match when the server, or its disk, fails."""

import os
import resource
import signal
import socket
import sys
from contextlib import contextmanager, suppress
from http.client import HTTPResponse
from urllib.parse import urlencode

import pytest

from tests.hosting.crowd import Crowd
from tests.hosting.servers import golf, wait_until
from tests.hosting.visitors import NO_ANSWER, Visitor, read_felt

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


def test_sigterm_finishes_the_press_in_flight(server):
    visitor = Visitor(server).start()  # whose idle connection must not hold the server up
    body = urlencode(visitor.form_for()).encode()
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as line:
        line.sendall(
            f"POST {visitor.table} HTTP/1.1\r\nHost: localhost\r\nCookie: {visitor.cookie_header()}\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n"
            "HX-Request: true\r\nExpect: 100-continue\r\n\r\n".encode()
        )
        assert b"100 Continue" in line.recv(100)  # the site has begun to read the press
        server.process.terminate()
        wait_until(lambda: not answers(server))
        for worker in server.workers() if sys.platform == "linux" else ():
            with suppress(ProcessLookupError):
                os.kill(worker, signal.SIGINT)  # Ctrl-C signals a worker twice: itself, and by its parent
        line.sendall(body)
        answer = HTTPResponse(line)
        answer.begin()
        visitor.felt = read_felt(answer.read().decode())
    assert (answer.status, visitor.felt.revision) == (200, 1)
    assert server.process.wait(timeout=15) == 0
    assert not any(log.stat().st_size for log in server.data.glob("*-wal"))
    server.kill()
    visitor.go_to(server.launch().ready())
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
def no_room(server):
    """Every write to a file fails, as on a full disk."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    for worker in server.workers():
        resource.prlimit(worker, resource.RLIMIT_FSIZE, (0, usual[1]))
    yield
    for worker in server.workers():
        resource.prlimit(worker, resource.RLIMIT_FSIZE, usual)
