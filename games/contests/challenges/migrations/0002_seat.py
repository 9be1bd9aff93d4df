from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [("challenges", "0001_initial"), ("play", "0005_fill_seats")]

    operations = [
        migrations.AddField(
            "challenge",
            "seat",
            models.OneToOneField("play.seat", models.CASCADE, related_name="challenge", null=True),
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
