import django.db.models.deletion
from django.db import migrations, models

import games.play.models.matches
from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("play", "0008_friends"),
    ]

    operations = [
        migrations.CreateModel(
            name="SeatLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "code",
                    models.CharField(default=games.play.models.matches.new_code, max_length=14, unique=True),
                ),
                ("by_host", models.BooleanField()),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                (
                    "guest",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="play.golfer"
                    ),
                ),
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="link", to="play.seat"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Sitting",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="sitting",
                        serialize=False,
                        to="play.storedmatch",
                    ),
                ),
                ("code", models.CharField(max_length=8)),
                ("number", models.PositiveIntegerField(default=1)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("code", "number"), name="one_sitting_of_each_number")
                ],
            },
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
