"""Keeps private links and hidden cards out of the log."""

import copy
import logging
import re

# PostgreSQL quotes the row or the statement that failed, and either may hold a deck.
QUOTED_DATA = re.compile(r"^(DETAIL|CONTEXT|LINE \d+):.*\n?", re.MULTILINE)


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record = copy.copy(record)
        if record.name == "django.request":
            _name_the_route(record)
        if record.name.startswith("django.security"):
            record.exc_info = None  # a visitor's doing, so there is no code to look at
        return QUOTED_DATA.sub("", super().format(record))


def _name_the_route(record: logging.LogRecord) -> None:
    """A path may hold the key to a shared match or a password reset; its pattern does not."""
    request, status = getattr(record, "request", None), getattr(record, "status_code", None)
    found = getattr(request, "resolver_match", None)
    record.msg, record.args = "%s at %s", (status, f"/{found.route}" if found else "a page")
    if status == 503 and record.exc_info:
        # An outage fails every request alike, so one line each is enough.
        record.msg, record.args = f"{record.msg}: %s", (*record.args, first_line(record.exc_info[1]))
        record.exc_info = None


def first_line(fault: BaseException | None) -> str:
    return str(fault).partition("\n")[0]
