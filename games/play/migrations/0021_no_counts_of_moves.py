from django.db import migrations

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0020_fill_shares"),
    ]

    operations = [
        migrations.RemoveField("holescore", "hints"),
        migrations.RemoveField("unfinishedhole", "decisions"),
        RECORD_IN_SAME_TRANSACTION,
    ]
