from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0001_initial")]

    operations = [
        migrations.RemoveIndex("standing", "board_order"),
        migrations.RenameField("standing", "strokes", "points"),
        migrations.AddIndex(
            "standing",
            models.Index(
                condition=models.Q(listed=True),
                fields=["board", "points", "golfer", "listed"],
                name="board_order",
            ),
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
