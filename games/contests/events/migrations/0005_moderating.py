from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0004_no_removed_entry"),
    ]

    operations = [
        migrations.AddField(
            model_name="season",
            name="removed",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="season",
            name="title_held",
            field=models.BooleanField(db_default=False, default=False),
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
