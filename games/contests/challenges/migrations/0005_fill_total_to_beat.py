from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import OuterRef


def fill_total_to_beat(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    challenges = apps.get_model("challenges", "Challenge").objects.filter(course=OuterRef("pk"))
    apps.get_model("play", "Course").objects.update(total_to_beat=challenges.values("seat__total"))


class Migration(migrations.Migration):
    dependencies = [("challenges", "0004_no_match"), ("play", "0011_clocks")]

    operations = [migrations.RunPython(fill_total_to_beat)]
