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
    parser.add_argument("--port", type=int, default=8000)
    parser.set_defaults(run=serve)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    add_commands(commands)
    commands.add_parser("manage", help="run one of Django's commands")
    arguments = parser.parse_args(argv)
    arguments.run(arguments)


def serve(arguments: argparse.Namespace) -> None:
    with _site():
        from golfsite import server

        server.serve(arguments.host, arguments.port)


def manage(argv: list[str]) -> None:
    with _site():
        import django
        from django.core.management import execute_from_command_line

        django.setup()
        execute_from_command_line(["golf manage", *argv])


@contextmanager
def _site() -> Iterator[None]:
    """Point Django at the site's settings, and report a host's mistake in one line."""
    from django.core.exceptions import ImproperlyConfigured

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "golfsite.settings")
    try:
        yield
    except ImproperlyConfigured as fault:
        sys.exit(f"golf: {fault}")
