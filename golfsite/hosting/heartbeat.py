"""The thread that shows that this process could take a move. See `games.play.outages`."""

import logging
import threading
import time
from functools import cache
from typing import Any

from django.db import DatabaseError, InterfaceError, connection

from games.play.outages import BETWEEN_BEATS, beat

logger = logging.getLogger(__name__)


def start_heartbeat(**_: Any) -> None:
    """Receives `request_started`, since a thread begun any sooner would not survive a fork."""
    _start_once()


@cache
def _start_once() -> None:
    threading.Thread(target=_keep_beating, daemon=True).start()


def _keep_beating() -> None:
    while True:
        try:
            beat()
        except (DatabaseError, InterfaceError):
            connection.close()  # the missing beat is the report, and requests log the cause
        except Exception:
            logger.exception("The heartbeat failed")
        time.sleep(BETWEEN_BEATS.total_seconds())
