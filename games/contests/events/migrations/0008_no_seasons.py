import django.db.models.deletion
from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [("events", "0007_fill_groups"), ("golfsite", "0006_pinned_group")]

    operations = [
        migrations.RemoveConstraint("event", "one_round_of_each_number"),
        migrations.AlterField(
            "event",
            "season",
            models.ForeignKey(
                "play.group", django.db.models.deletion.CASCADE, db_index=False, related_name="rounds"
            ),
        ),
        migrations.RenameField("event", "season", "group"),
        migrations.AddConstraint(
            "event", models.UniqueConstraint(fields=("group", "number"), name="one_round_of_each_number")
        ),
        migrations.RemoveField("event", "results_stored"),
        migrations.RemoveField("entry", "line"),
        migrations.AlterField(
            "entry",
            "member",
            models.ForeignKey("play.member", django.db.models.deletion.CASCADE, related_name="entries"),
        ),
        migrations.DeleteModel("RoundResult"),
        migrations.DeleteModel("Season"),
        RECORD_IN_SAME_TRANSACTION,
    ]
