import sqlite3
from typing import Any

from django.apps import apps
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import BaseCommand, CommandError
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from games.play.models import Golfer
from golfsite.hosting import copies, folder_locks, startup


class Command(BaseCommand):
    help = "Copies the data folder's SQLite database into the empty PostgreSQL named by DATABASE_URL."

    def handle(self, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("Set DATABASE_URL to the PostgreSQL database to move into.")
        with folder_locks.nobody_serving(), copies.open_site(settings.DATA_DIR) as source:
            startup.migrate()
            try:
                rows = _copy_all(source)
            except sqlite3.Error as fault:
                raise CommandError(f"Cannot read the SQLite database: {fault}.") from None
        self.stdout.write(f"Moved {rows:,} rows. The SQLite file is unchanged.")


@transaction.atomic
def _copy_all(source: sqlite3.Connection) -> int:
    """Foreign keys are checked at the commit, so the order of the tables does not matter."""
    if Golfer.objects.exists() or get_user_model().objects.exists():
        raise CommandError("That PostgreSQL database already has players, so nothing was moved.")
    if copies.migrations_in(settings.DATA_DIR) != set(MigrationRecorder(connection).applied_migrations()):
        raise CommandError("Run `golf manage migrate` without DATABASE_URL first.")
    models = apps.get_models(include_auto_created=True)
    stored = [model for model in models if model._meta.managed and not model._meta.proxy]
    with connection.cursor() as cursor:
        # Migrating has already put permissions and content types there, under other ids.
        cursor.execute(f"TRUNCATE {_quoted([model._meta.db_table for model in stored])}")
        rows = sum(_copy(source, model) for model in stored)
        for statement in connection.ops.sequence_reset_sql(no_style(), stored):
            cursor.execute(statement)
        _carry_on_golfer_ids(source)
        cursor.execute("ANALYZE")
    return rows


def _copy(source: sqlite3.Connection, model: type[Model]) -> int:
    """PostgreSQL reads SQLite's stored dates, booleans and JSON as they are."""
    table = _quoted([model._meta.db_table])
    columns = _quoted([str(field.column) for field in model._meta.local_concrete_fields])
    with connection.cursor() as cursor, connection.wrap_database_errors:
        with cursor.copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
            for row in source.execute(f"SELECT {columns} FROM {table}"):
                copy.write_row(row)
        return int(cursor.rowcount)


def _carry_on_golfer_ids(source: sqlite3.Connection) -> None:
    """A session can outlive its guest, and must not come to name a newer one."""
    table = Golfer._meta.db_table
    with connection.cursor() as cursor:
        for (last,) in source.execute("SELECT seq FROM sqlite_sequence WHERE name = ? AND seq > 0", [table]):
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])


def _quoted(names: list[str]) -> str:
    return ", ".join(map(connection.ops.quote_name, names))
