from django.db import migrations

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    """On its own, since PostgreSQL may refuse to alter a table in the transaction that changed its rows."""

    dependencies = [("play", "0002_unplayed_and_presses")]

    operations = [
        migrations.RemoveField(model_name="storedmatch", name="hinted_revision"),
        RECORD_IN_SAME_TRANSACTION,
    ]
