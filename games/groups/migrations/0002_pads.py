from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [
        ("groups", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="game",
            name="kind",
            field=models.CharField(
                choices=[("table", "At a table"), ("round", "Round"), ("pad", "Real cards")], max_length=8
            ),
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
