from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [
        ("coach", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="puzzleprogress",
            name="missed_with",
            field=models.CharField(blank=True, db_default="", default="", max_length=12),
        ),
        migrations.AddField(
            model_name="puzzleprogress",
            name="unanswered",
            field=models.BooleanField(db_default=False, default=False),
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
