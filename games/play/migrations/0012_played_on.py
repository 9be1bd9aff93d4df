from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0011_clocks"),
    ]

    operations = [
        migrations.AddField(
            model_name="golfer",
            name="played_on",
            field=models.DateField(db_index=True, null=True),
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
