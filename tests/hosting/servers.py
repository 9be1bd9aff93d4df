"""Runs the real `golf` command, for tests and benchmarks."""

import os
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

# Another installation can be put through the same tests.
GOLF = os.environ.get("GOLF_TEST_COMMAND", str(Path(sys.executable).with_name("golf")))
POSTGRES = os.environ.get("DATABASE_URL")
PATIENCE = 120  # seconds


def environment(data, settings):
    """This process's own settings stay behind. Cached bytecode saves a second at each start."""
    own = ("GOLF_", "DJANGO_", "DATABASE_URL", "PYTHONDONTWRITEBYTECODE")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(own)}
    return inherited | {"GOLF_DATA_DIR": str(data)} | {name: str(value) for name, value in settings.items()}


def golf(data, *arguments, **settings):
    """Run a command to its end."""
    command = [GOLF, *map(str, arguments)]
    return subprocess.run(
        command,
        env=environment(data, settings),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=PATIENCE * 5,
    )


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


class Server:
    def __init__(self, data, *arguments, program=(GOLF,), **settings):
        self.data, self.port, self.program = Path(data), free_port(), program
        self.command = [*program, "--port", str(self.port), *arguments]
        self.environment = environment(data, settings)
        self.process = None
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115

    def __enter__(self):
        return self.launch().ready()

    def __exit__(self, *fault):
        self.kill()

    def launch(self):
        self.process = subprocess.Popen(
            self.command, cwd="/", env=self.environment, stdout=subprocess.PIPE, stderr=self._log, text=True
        )
        return self

    def ready(self):
        """Wait for the address, which is printed only once it answers."""
        self.greeting = self.process.stdout.readline()
        assert self.greeting.startswith("Golf is at"), self.greeting + self.log()
        return self

    def kill(self):
        """SIGKILL the parent alone. Its output closes once the workers have gone too."""
        if self.process and not self.process.stdout.closed:
            self.process.kill()
            self.process.communicate(timeout=PATIENCE)

    def manage(self, *words, stdin=subprocess.DEVNULL):
        """Runs one of Django's commands on this server's data."""
        command = [*self.program, "manage", *words]
        return subprocess.run(
            command, cwd="/", env=self.environment, stdin=stdin, capture_output=True, text=True
        )

    def log(self):
        self._log.seek(0)
        return self._log.read()

    def workers(self):
        """Their process ids, on Linux."""
        pid = self.process.pid
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return [int(child) for child in children if not is_helper(child)]


def is_helper(pid):
    """Python starts one more process beside workers that it spawns."""
    try:
        return b"resource_tracker" in Path(f"/proc/{pid}/cmdline").read_bytes()
    except OSError:
        return False


@contextmanager
def postgres_database():
    """The address of a new, empty database on the server that DATABASE_URL names."""
    name = f"golf_{uuid.uuid4().hex}"
    administer(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(POSTGRES)._replace(path=f"/{name}").geturl()
    finally:
        administer(f"DROP DATABASE {name} WITH (FORCE)")


def administer(statement):
    with psycopg.connect(POSTGRES, autocommit=True) as connection:
        connection.execute(statement)
