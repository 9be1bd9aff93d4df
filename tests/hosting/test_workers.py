"""Workers that are forked, as on Linux before Python 3.14, and spawned, as everywhere else."""

import os
import signal
import sys
import threading

import pytest

from games.engine.record import read_record
from golfsite.hosting.server import Server
from tests.hosting.servers import PATIENCE
from tests.hosting.visitors import Visitor


def starting_by(method):
    script = (
        f"import multiprocessing as m; m.set_start_method('{method}'); from golfsite.cli import main; main()"
    )
    return [sys.executable, "-c", script]


@pytest.mark.parametrize(("method", "length"), [("fork", 2), ("spawn", 1), ("forkserver", 1)])
def test_both_games_are_played_and_closing_the_terminal_stops_the_server(launch, data, method, length):
    server = launch(data, program=starting_by(method)).ready()
    for game, level, holes in (("nine", "club", length), ("six", "pro", 1)):
        visitor = Visitor(server).start(game, level=level, holes=holes).finish()
        assert len(read_record(visitor.record()).holes) == holes
    for process in [server.process.pid, *(server.workers() if sys.platform == "linux" else ())]:
        os.kill(process, signal.SIGHUP)
    server.process.communicate(timeout=PATIENCE)
    assert (server.process.returncode, server.log()) == (0, "")


def test_a_signal_that_comes_just_as_the_server_begins_to_wait_still_stops_it():
    server = Server("golf")
    handler = threading.Thread(target=server.signal_handler_interrupt, args=(signal.SIGTERM, None))
    with server.main_loop_interrupt._cond:  # as `wait` holds it for a moment
        handler.start()
        handler.join(PATIENCE)
        assert not handler.is_alive()
    assert (server.main_loop_interrupt.wait(PATIENCE), server.interrupt_signal) == (True, True)


def test_under_nohup_the_server_outlives_its_terminal(launch, data):
    server = launch(data, program=["nohup", *starting_by("fork")]).ready()
    server.process.send_signal(signal.SIGHUP)
    Visitor(server).start().press(3)
    assert server.process.poll() is None


@pytest.mark.parametrize(
    ("breakage", "reason"),
    [("error", "RuntimeError: no room at the inn"), ("crash", "it ended with status 7")],
)
def test_a_worker_that_cannot_start_stops_the_server_with_one_line(launch, data, breakage, reason):
    settings = {"DJANGO_SETTINGS_MODULE": "tests.hosting.broken_worker", "BREAKAGE": breakage}
    server = launch(data, program=starting_by("spawn"), **settings)
    assert server.process.communicate(timeout=PATIENCE)[0] == ""
    assert (server.process.returncode, server.log()) == (1, f"golf: a worker cannot start: {reason}\n")
