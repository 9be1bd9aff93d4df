from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from golfsite.hosting import backups


class Command(BaseCommand):
    help = "Copies the SQLite database and the secret key into a new folder. Safe while the site runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, folder: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site is on PostgreSQL: back it up with pg_dump.")
        try:
            backups.back_up(folder)
        except OSError as fault:
            raise CommandError(f"Cannot write {folder}: {fault.strerror}.") from None
        self.stdout.write(f"Backed up to {folder}.")
