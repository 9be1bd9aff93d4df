"""Migrates, then serves the site with granian."""

import os

import django
from django.core.management import call_command
from django.db import connections
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from golfsite import static_files


def serve(host: str, port: int) -> None:
    os.environ["GOLF_COLLECTED_STATIC"] = "1"
    django.setup()
    call_command("migrate", interactive=False, verbosity=0)
    static_files.collect()
    connections.close_all()
    server = Granian(
        "golfsite.wsgi:application",
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        workers=2,
        blocking_threads=2,
        log_level=LogLevels.warning,
    )
    print(f"Golf is at http://{host}:{port}/", flush=True)
    server.serve()
