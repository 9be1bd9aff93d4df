"""The sites that a benchmark measures: this checkout's, and another commit's to set beside it."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager, nullcontext
from pathlib import Path

from tests.hosting.servers import GOLF, POSTGRES, Server, postgres_database

ROOT = Path(__file__).parents[2]
THIS = "This checkout"


def comparing_parser(description):
    parser = argparse.ArgumentParser(description=description.splitlines()[0])
    parser.add_argument("--against", metavar="COMMIT", help="install that commit, and measure it too")
    return parser


@contextmanager
def installed(commit):
    """The `golf` command of this checkout and of any `commit`, by name. Each has its own pinned libraries."""
    with tempfile.TemporaryDirectory() as folder:
        yield {THIS: GOLF} | ({commit: _install(commit, Path(folder))} if commit else {})


@contextmanager
def new_site(program=GOLF, **settings):
    """A running server with no data. With DATABASE_URL it has a new database on that PostgreSQL server."""
    with (
        tempfile.TemporaryDirectory() as data,
        postgres_database() if POSTGRES else nullcontext("") as url,
        Server(data, program=[program], DATABASE_URL=url, **settings) as server,
    ):
        yield server


def finish(server):
    """Stops the server and replays every match. Returns whether all was well, having printed what was not."""
    server.kill()
    replay = server.manage("replay_matches")
    print(server.log() + replay.stdout + replay.stderr, end="")
    return not (server.log() or replay.returncode)


def _install(commit, folder):
    uv, source, venv = shutil.which("uv") or ROOT / ".tools/bin/uv", folder / "source", folder / "venv"
    pins = source / "requirements/site.txt"
    for command in (
        ["git", "clone", "--quiet", "--no-checkout", ROOT, source],
        ["git", "-C", source, "checkout", "--quiet", "--detach", commit],
        [uv, "venv", "--quiet", "--python", sys.executable, venv],
        [uv, "pip", "install", "--quiet", "--python", venv, "--constraint", pins, f"{source}[postgres]"],
    ):
        subprocess.run(command, check=True)
    return venv / "bin/golf"
