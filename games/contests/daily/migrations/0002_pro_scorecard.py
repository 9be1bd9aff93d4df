from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [("daily", "0001_initial")]

    operations = [
        migrations.RenameModel("ProCard", "ProScorecard"),
        migrations.AlterField(
            "proscorecard",
            "course",
            models.OneToOneField(
                "play.course", models.CASCADE, primary_key=True, related_name="pro_scorecard", serialize=False
            ),
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
