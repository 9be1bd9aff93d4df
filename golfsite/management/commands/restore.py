import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from golfsite.hosting import backups, restoring
from golfsite.hosting.environment import SQLITE_FILE
from golfsite.hosting.folder_locks import nobody_serving


class Command(BaseCommand):
    help = "Says what going back to a backup would lose, then puts it in place. With no folder, lists them."
    requires_system_checks = []  # they would open the database, which may be what broke

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, nargs="?", help="a backup's folder, or its name in the list")
        parser.add_argument("--dry-run", action="store_true", help="only say what would be lost")
        parser.add_argument("--yes", action="store_true", help="do not ask, even at a terminal")

    def handle(self, folder: Path | None, dry_run: bool, yes: bool, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site is on PostgreSQL: restore it with pg_restore.")
        if folder is None:
            self._list()
            return
        backup = _find(folder)
        if not backup.exists():
            raise CommandError(f"There is no backup called {folder}. Run this with no name to list them.")
        restoring.check(backup)
        if dry_run:
            self._tell_losses(backup)
            return
        with nobody_serving():
            self._tell_losses(backup)
            if not yes and sys.stdin.isatty() and input("Type yes to restore it: ").strip().lower() != "yes":
                raise CommandError("Nothing was changed.")
            try:
                kept = restoring.restore(backup)
            except OSError as fault:
                raise CommandError(f"Cannot restore {backup}: {fault.strerror}.") from None
        self.stdout.write(f"Restored {backup}. What it replaced is in {kept}, until you delete that.")

    def _list(self) -> None:
        if not (kept := backups.kept()):
            raise CommandError(f"There is no backup in {backups.folder()}. Name the folder of one.")
        self.stdout.write(f"Backups in {backups.folder()}, the latest first, with times in UTC:")
        for each in kept:
            self.stdout.write(f"  {each.path.name}")
        self.stdout.write("To restore one, run this again with its name.")

    def _tell_losses(self, backup: Path) -> None:
        if (found := restoring.differences(backup)) is None:
            self.stdout.write("The site's database cannot be read, so what would be lost is not known.")
            return
        self.stdout.write("Everything since this backup would be undone.")
        for what, count in found.items():
            self.stdout.write(f"  {what}: {count:,}")


def _find(typed: Path) -> Path:
    if typed.name == SQLITE_FILE:
        return typed.parent
    return next((each.path for each in backups.kept() if each.path.name == str(typed)), typed)
