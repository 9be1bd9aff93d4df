import django.db.models.deletion
from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [("golfsite", "0005_labels"), ("events", "0007_fill_groups")]

    operations = [
        migrations.AlterField(
            "club",
            "pinned_event",
            models.ForeignKey(
                "play.group",
                django.db.models.deletion.SET_NULL,
                blank=True,
                null=True,
                related_name="+",
                verbose_name="pinned event",
            ),
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
