"""The start of a worker process. A spawned one begins with nothing, so Django is imported late."""

import atexit
import ctypes
import gc
import multiprocessing
import os
import platform
import signal
import sys
import threading
from multiprocessing.connection import Connection

from a2wsgi.asgi_typing import ASGIApp

from golfsite.hosting.logs import first_line

M_ARENA_MAX = -8  # from glibc's malloc.h


def load_site() -> ASGIApp:
    from golfsite.wsgi import application  # sets Django up, so it comes first

    # isort: split
    from django.urls import reverse

    from golfsite.hosting.front import Front

    reverse("home")  # imports every view, which the first visitor would otherwise wait for
    return Front(application)


def share_one_heap() -> None:
    """Call before any thread starts. Each would keep a heap as large as its largest request needed."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def start(failures: Connection) -> ASGIApp:
    """If the site cannot be loaded, says why through `failures` and waits to be stopped."""
    # granian handles these two once the site has loaded. Until then, only the server may stop a worker.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":  # a terminal that closes signals every process, and the server then stops the rest
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    share_one_heap()
    watcher = threading.Thread(target=_exit_with_server, daemon=True)
    watcher.start()
    try:
        site = load_site()
    except Exception as fault:
        failures.send(f"{type(fault).__name__}: {first_line(fault)}")
        watcher.join()
        raise
    from golfsite.hosting import timekeeper

    timekeeper.start()
    # A full collection stops every request for as long as five presses take, so they are kept rare.
    gc.set_threshold(*gc.get_threshold()[:2], 200)
    # By default a thread keeps the interpreter for 5 ms, and the front would often wait that long for it.
    sys.setswitchinterval(0.0005)
    # End as a forked worker does. granian's threads can abort while Python is taking itself apart.
    atexit.register(os._exit, 0)
    return site


def _exit_with_server() -> None:
    """A worker that outlived a killed server would keep the port from the next one."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)
