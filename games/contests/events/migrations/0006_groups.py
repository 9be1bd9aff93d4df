import django.db.models.deletion
from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [("events", "0005_moderating"), ("groups", "0001_initial")]

    operations = [
        migrations.AlterField(
            "roundresult",
            "entry",
            models.OneToOneField(
                "events.entry",
                django.db.models.deletion.CASCADE,
                primary_key=True,
                serialize=False,
                related_name="round_result",
            ),
        ),
        migrations.AddField(
            "event",
            "game",
            models.OneToOneField(
                "groups.game", django.db.models.deletion.CASCADE, null=True, related_name="round"
            ),
        ),
        migrations.AddField(
            "entry",
            "member",
            models.ForeignKey(
                "play.member", django.db.models.deletion.CASCADE, null=True, related_name="entries"
            ),
        ),
        migrations.AddField(
            "entry",
            "result",
            models.OneToOneField(
                "groups.gameresult", django.db.models.deletion.CASCADE, null=True, related_name="entry"
            ),
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
