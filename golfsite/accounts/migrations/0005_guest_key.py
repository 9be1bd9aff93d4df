import django.db.models.deletion
from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_labels"),
        ("play", "0014_plain_names"),
    ]

    operations = [
        migrations.CreateModel(
            name="GuestKey",
            fields=[
                (
                    "guest",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="key",
                        serialize=False,
                        to="play.golfer",
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("made_at", models.DateTimeField(auto_now=True)),
            ],
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
