from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Max
from django.utils import timezone


def fill(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """From this month's finished holes, since the host's page looks no further back."""
    first = timezone.now().replace(day=1, hour=0, minute=0, second=0, microsecond=0)
    holes = apps.get_model("play", "HoleScore").objects.filter(ended_at__gte=first)
    for golfer, latest in list(holes.values_list("seat__golfer").annotate(Max("ended_at")).order_by()):
        apps.get_model("play", "Golfer").objects.filter(pk=golfer).update(played_on=latest.date())


class Migration(migrations.Migration):
    dependencies = [("play", "0012_played_on")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
