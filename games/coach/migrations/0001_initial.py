import django.db.models.deletion
from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("play", "0009_handicaps"),
    ]

    operations = [
        migrations.CreateModel(
            name="PuzzleProgress",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=32)),
                ("habit", models.CharField(max_length=12)),
                ("tried_on", models.DateField()),
                ("in_a_row", models.PositiveSmallIntegerField()),
                ("due_on", models.DateField(null=True)),
                (
                    "golfer",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="puzzles",
                        to="play.golfer",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "puzzle progress",
                "constraints": [models.UniqueConstraint(fields=("golfer", "key"), name="one_row_a_puzzle")],
            },
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
