from django.db import migrations

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [("events", "0003_fill_entries")]

    operations = [migrations.DeleteModel(name="RemovedEntry"), RECORD_IN_SAME_TRANSACTION]
