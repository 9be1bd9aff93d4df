"""The `golf` command. Django is imported late, since the computer players need none of it."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from games.bots.commands import add_commands


def main(argv: list[str] | None = None) -> None:
    argv = sys.argv[1:] if argv is None else argv
    if argv[:1] == ["manage"]:
        # Django parses its own options, --help included.
        manage(argv[1:])
        return
    parser = argparse.ArgumentParser(prog="golf", description="With no command, serves the site.")
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves the whole network")
    parser.add_argument("--port", default="8000")
    parser.set_defaults(run=serve)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    add_commands(commands)
    commands.add_parser("manage", help="run one of Django's commands")
    arguments = parser.parse_args(argv)
    arguments.run(arguments)


def serve(arguments: argparse.Namespace) -> None:
    port = arguments.port
    if not (port.isdecimal() and len(port) <= 5 and 0 < int(port) < 2**16):
        sys.exit(f"golf: --port must be a number from 1 to 65535, not {port!r}")
    os.environ["GOLF_COLLECTED_STATIC"] = "1"
    with _site():
        from golfsite import server

        server.serve(arguments.host, int(port))


def manage(argv: list[str]) -> None:
    with _site():
        from django.core.management import execute_from_command_line

        execute_from_command_line(["golf manage", *argv])


@contextmanager
def _site() -> Iterator[None]:
    """Set Django up, and report in one line what the host has to mend."""
    import django
    from django.core.exceptions import ImproperlyConfigured
    from django.db import DatabaseError, connection

    from golfsite.logs import first_line

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "golfsite.settings")
    try:
        django.setup()
        yield
    except ImproperlyConfigured as fault:
        sys.exit(f"golf: {fault}")
    except DatabaseError as fault:
        named = connection.settings_dict["NAME"] if connection.vendor == "sqlite" else "DATABASE_URL"
        sys.exit(f"golf: cannot use the database at {named}: {first_line(fault)}")
    except KeyboardInterrupt:
        sys.exit(130)
