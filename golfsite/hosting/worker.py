"""The start of a worker process. A spawned one begins with nothing, so Django is imported late."""

import atexit
import multiprocessing
import os
import signal
import threading
from multiprocessing.connection import Connection

from a2wsgi.asgi_typing import ASGIApp

from golfsite.hosting.logs import first_line


def load_site() -> ASGIApp:
    from golfsite.hosting.wsgi import application  # sets Django up, so it comes first

    # isort: split
    from django.urls import reverse

    from golfsite.hosting.asgi import AsgiAdapter

    reverse("home")  # imports every view, which the first visitor would otherwise wait for
    return AsgiAdapter(application)


def start(failures: Connection) -> ASGIApp:
    """If the site cannot be loaded, says why through `failures` and waits to be stopped."""
    # granian handles these two once the site has loaded. Until then, only the server may stop a worker.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":  # a terminal that closes signals every process, and the server then stops the rest
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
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
    # End as a forked worker does. granian's threads can abort while Python is taking itself apart.
    atexit.register(os._exit, 0)
    return site


def _exit_with_server() -> None:
    """A worker that outlived a killed server would keep the port from the next one."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)
