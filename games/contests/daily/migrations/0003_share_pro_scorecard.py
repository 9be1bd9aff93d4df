from django.db import migrations

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    """The table passes, with its rows, to the app that all contests share."""

    dependencies = [("daily", "0002_pro_scorecard")]

    operations = [
        migrations.SeparateDatabaseAndState(
            database_operations=[migrations.AlterModelTable("ProScorecard", "contests_proscorecard")],
            state_operations=[migrations.DeleteModel("ProScorecard")],
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
