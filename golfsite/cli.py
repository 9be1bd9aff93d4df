"""The `golf` command. Django is imported late, since the computer players need none of it."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path

from dotenv.parser import parse_stream

from games.bots.commands import add_commands

# A host whose database is from a later release needs these to get out of that.
FOR_ANY_DATABASE = {"help", "--help", "version", "restore", "showmigrations", "dbshell"}


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="golf", description="With no command, serves the site.")
    parser.add_argument("--version", action="version", version=f"golf {version('golf')}")
    parser.add_argument("--env-file", type=Path, metavar="FILE", help="read settings from NAME=value lines")
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves the whole network")
    parser.add_argument("--port", default="8000")
    parser.set_defaults(run=serve)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    add_commands(commands)
    # With no options of its own, it leaves them all to Django, --help included.
    django = commands.add_parser(
        "manage", help="run one of Django's commands", prefix_chars="+", add_help=False
    )
    django.add_argument("words", nargs=argparse.REMAINDER)
    django.set_defaults(run=manage)
    arguments = parser.parse_args(argv)
    if arguments.env_file:
        os.environ.update(read_settings(arguments.env_file))
    arguments.run(arguments)


def read_settings(path: Path) -> dict[str, str]:
    """A line that is passed over could mean the wrong database, so each must be understood."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            lines = list(parse_stream(file))
    except OSError as fault:
        sys.exit(f"golf: --env-file: cannot read {path}: {fault.strerror}")
    except UnicodeError:
        sys.exit(f"golf: --env-file: {path} must be saved as UTF-8")
    for line in lines:
        if line.error or (line.key and line.value is None):
            sys.exit(f"golf: --env-file: line {line.original.line} of {path} must look like NAME=value")
    return {line.key: line.value or "" for line in lines if line.key}


def serve(arguments: argparse.Namespace) -> None:
    port = arguments.port
    if not (port.isdecimal() and len(port) <= 5 and 0 < int(port) < 2**16):
        sys.exit(f"golf: --port must be a number from 1 to 65535, not {port!r}")
    os.environ["GOLF_COLLECTED_STATIC"] = "1"
    with _site(arguments):
        from golfsite.hosting import server

        server.serve(arguments.host, int(port), _as_typed(arguments))


def manage(arguments: argparse.Namespace) -> None:
    with _site(arguments):
        from django.core.management import execute_from_command_line
        from django.db import DatabaseError

        from golfsite.hosting import upgrades

        if not FOR_ANY_DATABASE.intersection(arguments.words[:1] or ["help"]):
            with suppress(DatabaseError):  # a command that needs the database will say so itself
                upgrades.refuse_newer_database()
        execute_from_command_line(["golf manage", *arguments.words])


def _as_typed(arguments: argparse.Namespace) -> list[str]:
    """How the host would run `golf` again, on the same site."""
    golf, folder = os.path.normpath(sys.argv[0]), os.environ.get("GOLF_DATA_DIR")
    if arguments.env_file:
        return [golf, "--env-file", str(arguments.env_file)]
    return ["env", f"GOLF_DATA_DIR={folder}", golf] if folder and os.name == "posix" else [golf]


@contextmanager
def _site(arguments: argparse.Namespace) -> Iterator[None]:
    """Set Django up, and report in one line what the host has to mend."""
    import django
    from django.core.exceptions import ImproperlyConfigured
    from django.db import DatabaseError, connection

    from golfsite.hosting import timeouts
    from golfsite.hosting.logs import first_line

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "golfsite.settings")
    try:
        timeouts.COMMAND.apply_to_new_connections()
        django.setup()
        yield
    except ImproperlyConfigured as fault:
        sys.exit(f"golf: {fault}")
    except DatabaseError as fault:
        from golfsite.hosting import upgrades

        named = connection.settings_dict["NAME"] if connection.vendor == "sqlite" else "DATABASE_URL"
        line = f"golf: cannot use the database at {named}: {first_line(fault)}"
        sys.exit(f"{line}. {way_back}" if (way_back := upgrades.way_back(_as_typed(arguments))) else line)
    except KeyboardInterrupt:
        sys.exit(130)
