import django.db.models.deletion
from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0008_friends"),
    ]

    operations = [
        migrations.CreateModel(
            name="UnfinishedHole",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="unfinished_hole",
                        serialize=False,
                        to="play.seat",
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("record", models.JSONField()),
                ("revision", models.PositiveIntegerField()),
                ("left_at", models.DateTimeField()),
                ("signed_in", models.BooleanField()),
                ("decisions", models.PositiveSmallIntegerField()),
                ("strokes_lost", models.FloatField()),
                ("evaluator", models.CharField(blank=True, max_length=32)),
            ],
        ),
        migrations.AddField(
            model_name="holescore",
            name="hints",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="handicap",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="net_status",
            field=models.CharField(
                blank=True,
                choices=[
                    ("playing", "In play"),
                    ("won", "Won"),
                    ("drawn", "Drawn"),
                    ("lost", "Lost"),
                    ("given_up", "Given up"),
                    ("unplayed", "Not played"),
                ],
                db_default="",
                default="",
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="storedmatch",
            name="net",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["golfer", "ended_at"], name="golfers_latest"),
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
