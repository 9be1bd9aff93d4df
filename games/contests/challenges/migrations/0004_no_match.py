from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [("challenges", "0003_fill_seat")]

    operations = [
        migrations.AlterField(
            "challenge", "seat", models.OneToOneField("play.seat", models.CASCADE, related_name="challenge")
        ),
        migrations.RemoveField("challenge", "match"),
        RECORD_IN_SAME_TRANSACTION,
    ]
