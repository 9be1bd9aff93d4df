"""Settings with which the server starts and its workers cannot."""

import multiprocessing
import os

from golfsite.settings import *  # noqa: F403

if multiprocessing.parent_process():
    if os.environ["BREAKAGE"] == "crash":
        os._exit(7)
    raise RuntimeError("no room at the inn")
