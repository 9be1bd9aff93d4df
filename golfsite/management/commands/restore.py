from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from golfsite.hosting import backups


class Command(BaseCommand):
    help = "Puts a backup in place of the SQLite database and secret key, keeping the ones it replaces."
    requires_system_checks = []  # they would open the database, which may be what broke

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, folder: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site is on PostgreSQL: restore it with pg_restore.")
        try:
            kept = backups.restore(folder)
        except OSError as fault:
            raise CommandError(f"Cannot restore {folder}: {fault.strerror}.") from None
        self.stdout.write(f"Restored {folder}. What it replaced is in {kept}.")
