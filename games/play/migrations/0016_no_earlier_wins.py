from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [("play", "0015_groups"), ("friends", "0004_fill_groups")]

    operations = [
        migrations.RemoveField("seat", "earlier_wins"),
        migrations.AlterField(
            "seat",
            "announcement",
            models.CharField(
                blank=True,
                choices=[("left", "Left"), ("again", "Again")],
                db_default="",
                default="",
                max_length=12,
            ),
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
