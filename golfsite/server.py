"""Serves the site with granian."""

import gc
import http.client
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from contextlib import closing
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection
from django.urls import reverse
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels

from golfsite import startup

# Of the addresses that mean "every interface", and how this machine reaches itself on them.
LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}
STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)


class Server(Granian):  # type: ignore[misc, valid-type]
    def startup(self, *args: Any, **kwargs: Any) -> None:
        super().startup(*args, **kwargs)
        while not self.main_loop_interrupt.wait(0.02):
            if _answers(self.bind_addr, self.bind_port):
                _announce(self.bind_addr, self.bind_port)
                return


def serve(host: str, port: int) -> None:
    with startup.serving():
        with _reserve(host, port) as reserved:
            address = reserved.getsockname()[0]
            startup.prepare()
            _application()  # loaded before the workers fork, so that they share its memory
            connection.close()
            gc.freeze()
        Server(
            "golfsite.wsgi:application",
            address=address,
            port=port,
            interface=Interfaces.WSGI,
            http=HTTPModes.http1,
            http1_settings=HTTP1Settings(max_buffer_size=64 * 1024),  # bounds the headers
            workers=settings.WORKERS,
            blocking_threads=settings.THREADS,
            backpressure=900,  # open connections for each worker, within the usual 1,024 files
            respawn_failed_workers=True,
            respawn_interval=0,
            workers_kill_timeout=20,
            log_level=LogLevels.error,
        ).serve(target_loader=_start_worker, wrap_loader=False)
        if connection.vendor == "sqlite":
            # So that a stopped site is whole in one file, for a host who simply copies it.
            connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")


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


def _application() -> WSGIHandler:
    from golfsite.wsgi import application

    reverse("home")  # imports every view, which the first visitor would otherwise wait for
    return application


def _start_worker() -> WSGIHandler:
    if os.name == "posix":
        signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)  # every later thread inherits this
        threading.Thread(target=_stop_once, args=[signal.getsignal(signal.SIGTERM)], daemon=True).start()
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    return _application()


def _stop_once(parents_handler: object) -> None:
    """Left alone, a worker misses a signal that lands on one of granian's threads, and hangs on a second."""
    received = signal.sigwait(STOP_SIGNALS)
    while (handler := signal.getsignal(signal.SIGTERM)) == parents_handler:
        time.sleep(0.02)  # granian has yet to set its own
    assert callable(handler)
    handler(received, None)


def _exit_with_parent() -> None:
    """A worker that outlived a killed parent would keep the port from the next server."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _answers(address: str, port: int) -> bool:
    with closing(http.client.HTTPConnection(LOOPBACK.get(address, address), port, timeout=5)) as probe:
        try:
            probe.request("HEAD", "/healthz")
            probe.getresponse()
        except (OSError, http.client.HTTPException):
            return False
    return True


def _announce(address: str, port: int) -> None:
    here = LOOPBACK.get(address, address)
    line = f"Golf is at http://{f'[{here}]' if ':' in here else here}:{port}/"
    if settings.PUBLIC_URL:
        line += f" for {settings.PUBLIC_URL.geturl()}"
    elif address in LOOPBACK:
        line += f" and, for your network, on port {port} of this machine ({socket.gethostname()})"
    print(line, flush=True)
    if settings.SECURE_SSL_REDIRECT and not settings.PROXY_COUNT:
        print("golf: without GOLF_PROXY_COUNT, all visitors share the proxy's limits", file=sys.stderr)
