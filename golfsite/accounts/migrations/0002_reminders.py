from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="reminders_to",
            field=models.EmailField(blank=True, db_default="", max_length=254),
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
