from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from golfsite.hosting import backups


class Command(BaseCommand):
    help = "Copies the SQLite database and the secret key now. Safe while the site runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "folder", type=Path, nargs="?", help="a new one; by default, beside the daily copies"
        )

    def handle(self, folder: Path | None, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site is on PostgreSQL: back it up with pg_dump.")
        if folder is None:
            folder = backups.make(backups.Occasion.BY_HAND)
        elif folder.exists():
            raise CommandError(f"{folder} already exists: name a new folder.")
        else:
            backups.make_for_host(folder)
        self.stdout.write(f"Backed up to {folder}.")
