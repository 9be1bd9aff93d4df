from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import OuterRef


def fill_seat(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    challengers = apps.get_model("play", "Seat").objects.filter(match=OuterRef("match"), number=0)
    apps.get_model("challenges", "Challenge").objects.update(seat=challengers.values("pk"))


class Migration(migrations.Migration):
    """On its own, since PostgreSQL may refuse to alter a table in the transaction that changed its rows."""

    dependencies = [("challenges", "0002_seat")]

    operations = [migrations.RunPython(fill_seat)]
