"""`golf`, on a disk that fills up once a migration has been applied: no file can grow after that."""

import resource
from pathlib import Path

from django.db.migrations.executor import MigrationExecutor

from golfsite.cli import main


def apply_and_fill_the_disk(executor, *arguments, apply=MigrationExecutor.apply_migration, **options):
    state = apply(executor, *arguments, **options)
    size = Path(f"{executor.connection.settings_dict['NAME']}-wal").stat().st_size
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
    return state


MigrationExecutor.apply_migration = apply_and_fill_the_disk
main()
