"""Serves the site with granian."""

import gc
import http.client
import logging
import multiprocessing
import os
import shlex
import signal
import socket
import sys
import threading
from contextlib import closing, suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels

from games.lobby.sharing import network_address
from golfsite.hosting import backups, folder_locks, startup, worker

# Of the addresses that mean "every interface", and how this machine reaches itself on them.
LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}
MOST_CONNECTIONS = 10_000  # to one worker
OTHER_FILES = 100  # that a worker may have open


class Server(Granian):  # type: ignore[misc, valid-type]
    failure = ""  # why a worker could not start

    def run(self, advice: list[str]) -> None:
        self.advice = advice
        reports, reporter = multiprocessing.Pipe(duplex=False)
        threading.Thread(target=self._await_failure, args=[reports], daemon=True).start()
        try:
            self.serve(target_loader=partial(worker.start, reporter), wrap_loader=False)
        finally:
            if self.failure:
                raise ImproperlyConfigured(f"a worker cannot start: {self.failure}")

    def startup(self, *args: Any, **kwargs: Any) -> None:
        hangup = signal.getsignal(signal.SIGHUP) if os.name == "posix" else None
        granians_log = logging.getLogger("_granian")
        granians_log.disabled = True  # it would add a line for each worker that fails
        super().startup(*args, **kwargs)
        if os.name == "posix":
            # granian would restart its workers. Closing the terminal should stop them, unless under nohup.
            signal.signal(signal.SIGHUP, hangup or self.signal_handler_interrupt)
        while not self.main_loop_interrupt.wait(0.02):
            if _answers(self.bind_addr, self.bind_port):
                granians_log.disabled = False
                _announce(self.bind_addr, self.bind_port, self.advice)
                return
        for index in self.interrupt_children:
            self._fail(f"it ended with status {self.wrks[index].inner.exitcode}")

    def signal_handler_interrupt(self, *signalled: object) -> None:
        """granian's handler takes a lock that the interrupted thread may hold, so it runs in another."""
        threading.Thread(target=super().signal_handler_interrupt, daemon=True).start()

    def _await_failure(self, reports: Connection) -> None:
        with suppress(EOFError, OSError):  # the server has stopped
            self._fail(reports.recv())

    def _fail(self, reason: str) -> None:
        self.failure = self.failure or reason
        super().signal_handler_interrupt()  # at once, or the failed worker would be started again


def serve(host: str, port: int, command: list[str]) -> None:
    """`command` is how the host would run `golf` again."""
    with folder_locks.serving():
        with _reserve(host, port) as reserved:
            address = reserved.getsockname()[0]
            startup.prepare()
            advice = _advice(command)
            worker.load_site()  # workers that are forked then share its memory
            connection.close()
            gc.freeze()
        Server(
            "golf",
            address=address,
            port=port,
            interface=Interfaces.ASGINL,
            websockets=False,
            http=HTTPModes.http1,
            http1_settings=HTTP1Settings(max_buffer_size=64 * 1024),  # bounds the headers
            workers=settings.WORKERS,
            backpressure=_make_room_for_connections(),
            respawn_failed_workers=True,
            respawn_interval=0,
            workers_kill_timeout=20,
            log_level=LogLevels.error,
        ).run(advice)
        if connection.vendor == "sqlite":
            # So that a stopped site is whole in one file, for a host who simply copies it.
            connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _make_room_for_connections() -> int:
    """Returns how many a worker may hold. The usual limit on open files is one that idle ones soon fill."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    wanted, ceiling = MOST_CONNECTIONS + OTHER_FILES, resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    files = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, ceiling))
    return files - OTHER_FILES


def _reserve(host: str, port: int) -> socket.socket:
    """granian binds with SO_REUSEPORT, so left alone it would share a busy port with another site."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise ImproperlyConfigured(f"--host: {host!r} is not an address") from None
    family, kind, _, _, address = min(found)  # IPv4, if the name has both
    reserved = socket.socket(family, kind)
    try:
        # On while binding, to take over from a server that has just stopped; then off, to keep others out.
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
        reserved.bind(address)
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, False)
    except OSError as fault:
        reserved.close()
        raise ImproperlyConfigured(f"cannot listen on {host} port {port}: {fault.strerror}") from None
    return reserved


def _answers(address: str, port: int) -> bool:
    with closing(http.client.HTTPConnection(LOOPBACK.get(address, address), port, timeout=1)) as probe:
        try:
            probe.request("HEAD", "/healthz")
            probe.getresponse()
        except (OSError, http.client.HTTPException):
            return False
    return True


def _advice(command: list[str]) -> list[str]:
    """For a new host, until somebody is staff."""
    if get_user_model().objects.filter(is_staff=True, is_active=True).exists():
        return []
    lines = [
        "Nobody is staff yet. To get the host's page, at /admin/, run this with the same settings:",
        f"  {shlex.join([*command, 'manage', 'createsuperuser'])}",
    ]
    if connection.vendor == "sqlite":
        return [*lines, f"A backup is made each day, in {backups.folder()}"]
    return [*lines, "On PostgreSQL the site makes no backups. They are yours to make, with pg_dump."]


def _announce(address: str, port: int, advice: list[str]) -> None:
    here = LOOPBACK.get(address, address)
    line = f"Golf is at http://{f'[{here}]' if ':' in here else here}:{port}/"
    if settings.PUBLIC_URL:
        line += f" for {settings.PUBLIC_URL.geturl()}"
    elif address in LOOPBACK:
        line += f" and, for your network, at http://{network_address() or socket.gethostname()}:{port}/"
    print(line, *advice, sep="\n", flush=True)
    if settings.SECURE_SSL_REDIRECT and not settings.PROXY_COUNT:
        print("golf: without GOLF_PROXY_COUNT, all visitors share the proxy's limits", file=sys.stderr)
