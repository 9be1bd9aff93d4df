from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0009_handicaps"),
    ]

    operations = [
        migrations.AddField(
            model_name="course",
            name="closes_at",
            field=models.DateTimeField(null=True),
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
