import django.db.models.deletion
from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    # The seasons' groups come first, since they keep their ids.
    dependencies = [("friends", "0002_those_who_stayed"), ("events", "0007_fill_groups")]

    operations = [
        migrations.AddField(
            "sitting",
            "group",
            models.ForeignKey(
                "play.group", django.db.models.deletion.PROTECT, null=True, related_name="sittings"
            ),
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
