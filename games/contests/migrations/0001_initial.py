from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [("daily", "0003_share_pro_scorecard")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    "ProScorecard",
                    [
                        (
                            "course",
                            models.OneToOneField(
                                "play.course",
                                models.CASCADE,
                                primary_key=True,
                                related_name="pro_scorecard",
                                serialize=False,
                            ),
                        ),
                        ("scores", models.JSONField()),
                    ],
                )
            ]
        ),
        migrations.AddField("proscorecard", "grids", models.JSONField(default=list)),
        RECORD_IN_SAME_TRANSACTION,
    ]
