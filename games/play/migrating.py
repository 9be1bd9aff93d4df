"""Released migrations import this, so it must go on doing the same."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def _run_deferred_sql(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    while schema_editor.deferred_sql:
        schema_editor.execute(schema_editor.deferred_sql.pop(0), None)


# End every migration that changes a table with this. While SQL is still deferred, Django records a
# migration only after its commit, and a kill between the two leaves one that can never be run again.
RECORD_IN_SAME_TRANSACTION = migrations.RunPython(_run_deferred_sql, _run_deferred_sql)
