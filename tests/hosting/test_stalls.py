"""Slow visitors, locks and odd requests, none of which may hold up anyone else."""

import json
import select
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPResponse

import pytest

from games.play.outages import OUTAGE
from tests.hosting.servers import PATIENCE, wait_until
from tests.hosting.tables import sit_together
from tests.hosting.visitors import Visitor

HALF_A_POST = b"POST /six/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\nholes="


@pytest.fixture
def send(server):
    """Opens a connection and writes to it, without waiting for a reply."""
    with ExitStack() as lines:

        def send(request):
            line = lines.enter_context(socket.create_connection(("127.0.0.1", server.port), PATIENCE))
            line.sendall(request)
            return line

        yield send


@pytest.fixture
def server(launch, data):
    return launch(data, GOLF_WORKERS=1).ready()


def status_on(line):
    reply = HTTPResponse(line)
    reply.begin()
    reply.read()
    return reply.status


def test_half_sent_requests_hold_nobody_up_and_are_dropped(server, send):
    half_sent = [send(HALF_A_POST) for _ in range(10)]
    for _ in range(100):
        send(b"GET / HTTP/1.1\r\nHost: loc")
    send(HALF_A_POST).close()
    Visitor(server).start().press(3)
    assert select.select(half_sent, [], [], 0)[0] == [], "they were answered first"
    assert [(status_on(line), line.recv(1)) for line in half_sent] == [(408, b"")] * 10
    assert server.log() == ""


def test_visitors_who_do_not_read_their_replies_hold_nobody_up(server, send):
    large = json.loads((server.data / "golf-static/staticfiles.json").read_text())["paths"][
        "admin/js/vendor/jquery/jquery.js"
    ]
    for number in range(8):
        request = f"GET /static/{large} HTTP/1.1\r\nHost: localhost\r\nCookie: csrftoken={number}\r\n\r\n"
        assert (
            send(request.encode() * 40).recv(12) == b"HTTP/1.1 200"
        )  # 11 MB, which no socket's buffer holds
    Visitor(server).start().press(3)
    assert server.log() == ""


def test_odd_requests_are_served_or_refused_but_never_fail(server, send):
    get, post = "GET /leaderboard/?level=pro HTTP/1.1", "POST /six/ HTTP/1.1"
    expected = {
        (get, "Content-Type: text/plain; charset=rot13"): 200,
        (get, "Content-Type: text/plain; charset*=nonsense''%41"): 200,
        (get, "Content-Type: multipart/form-data; boundary=x; CHARSET = hex"): 200,
        ("GET /leaderboard/?level=é HTTP/1.1", "Cookie: é=é"): 200,
        ("GET /%ff HTTP/1.1", "Accept: */*"): 404,
        ("GET / HTTP/1.1", "Connection: upgrade\r\nUpgrade: websocket"): 200,
        (post, "Content-Length: 9999999999"): 413,
        (post, "Transfer-Encoding: chunked"): 411,
        (post, "Content-Length: -1"): 400,
    }
    lines = {
        asked: send(f"{asked[0]}\r\nHost: localhost\r\n{asked[1]}\r\n\r\n".encode()) for asked in expected
    }
    assert {asked: status_on(line) for asked, line in lines.items()} == expected
    assert server.log() == ""


def test_friends_who_wait_for_a_locked_database_leave_a_thread_for_readers(server):
    reader, friends = Visitor(server).start("nine"), sit_together([server], 6)
    with closing(sqlite3.connect(server.data / "golf.sqlite3")) as database, ThreadPoolExecutor(8) as pool:
        database.execute("UPDATE play_seat SET present_until = NULL")
        database.commit()
        database.execute("BEGIN IMMEDIATE")
        waiting = [pool.submit(friend.request, f"{friend.table}?seen=") for friend in friends]
        for _ in range(5):
            assert reader.finds_table_unchanged()
        assert sum(reply.done() for reply in waiting) < 4, "the reader waited until all four threads gave up"
        database.rollback()


def test_a_locked_database_refuses_writers_and_still_serves_readers(server):
    reader, *writers = (Visitor(server).start("nine") for _ in range(6))
    tokens = (newcomer := Visitor(server)).tokens("/accounts/login/")
    with closing(sqlite3.connect(server.data / "golf.sqlite3")) as database, ThreadPoolExecutor(8) as pool:
        database.execute("BEGIN IMMEDIATE")
        waiting = [pool.submit(writer.try_press, "draw") for writer in writers]
        waiting.append(
            pool.submit(newcomer.request, "/accounts/login/", tokens | {"login": "A", "password": "b"})
        )
        for _ in range(5):
            assert reader.finds_table_unchanged()
        assert not all(reply.done() for reply in waiting)
        assert Visitor(server).request("/healthz?write=1").status == 503
        assert {reply.result().status for reply in waiting} == {503}
    assert "database is locked" in server.log()
    assert Visitor(server).request("/healthz?write=1").status == 200
    assert {writer.try_press("draw").status for writer in writers} == {200}


def test_a_locked_database_restarts_the_clock(server):
    ann, _ = sit_together([server], 2, variant="nine", clock=30)
    with closing(
        sqlite3.connect(server.data / "golf.sqlite3", isolation_level=None, timeout=PATIENCE)
    ) as database:

        def waited_for_since():
            return database.execute("SELECT max(waited_for_since) FROM play_seat").fetchone()

        wait_until(lambda: database.execute("SELECT 1 FROM play_heartbeat").fetchone())
        before, _ = waited_for_since(), ann.look()
        database.execute("BEGIN IMMEDIATE")
        time.sleep(OUTAGE.total_seconds() + 1)
        database.execute("ROLLBACK")
        wait_until(lambda: waited_for_since() > before)
    assert ann.try_press("draw").status == 200
