import django.db.models.deletion
from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [("friends", "0004_fill_groups")]

    operations = [
        migrations.RemoveConstraint("sitting", "one_sitting_of_each_number"),
        migrations.RemoveField("sitting", "number"),
        migrations.AlterField("sitting", "code", models.CharField(db_index=True, max_length=8)),
        migrations.AlterField(
            "sitting",
            "group",
            models.ForeignKey("play.group", django.db.models.deletion.PROTECT, related_name="sittings"),
        ),
        migrations.DeleteModel("SeatLink"),
        RECORD_IN_SAME_TRANSACTION,
    ]
