from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION

LEVELS = [("casual", "Casual"), ("club", "Club"), ("pro", "Pro")]
STATUSES = [
    ("playing", "In play"),
    ("won", "Won"),
    ("drawn", "Drawn"),
    ("lost", "Lost"),
    ("given_up", "Given up"),
    ("unplayed", "Not played"),
]


class Migration(migrations.Migration):
    dependencies = [("play", "0003_no_hinted_revision")]

    operations = [
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        "play.storedmatch", models.CASCADE, related_name="seats", db_index=False
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("golfer", models.ForeignKey("play.golfer", models.PROTECT, related_name="seats", null=True)),
                ("level", models.CharField(blank=True, choices=LEVELS, max_length=8)),
                ("name", models.CharField(blank=True, max_length=40)),
                ("status", models.CharField(choices=STATUSES, default="playing", max_length=8)),
                ("total", models.SmallIntegerField(default=0)),
                ("rival_total", models.SmallIntegerField(default=0)),
                ("ended_at", models.DateTimeField(null=True)),
                ("hints", models.PositiveIntegerField(default=0)),
                ("hinted_hole", models.PositiveSmallIntegerField(null=True)),
                ("hinted_positions", models.JSONField(default=list)),
                ("shared", models.BooleanField(default=False)),
                ("extra_attempt", models.BooleanField(default=False)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("match", "number"), name="one_seat_of_each_number"),
                    models.CheckConstraint(
                        condition=models.Q(golfer=None) | models.Q(level=""), name="golfer_or_computer"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(status="playing", ended_at=None)
                        | models.Q(
                            status__in=["won", "drawn", "lost", "given_up", "unplayed"],
                            ended_at__isnull=False,
                        ),
                        name="seat_ends_with_a_result",
                    ),
                ]
            },
        ),
        migrations.CreateModel(
            name="FinishedHole",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        "play.storedmatch", models.CASCADE, related_name="holes", db_index=False
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("evaluator", models.CharField(blank=True, max_length=32)),
                ("record", models.JSONField()),
                ("review", models.JSONField(null=True)),
            ],
            options={
                "verbose_name": "hole",
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("match", "number"), name="one_hole_of_each_number")
                ],
            },
        ),
        migrations.CreateModel(
            name="HoleScore",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey("play.seat", models.CASCADE, related_name="scores", db_index=False),
                ),
                ("hole", models.ForeignKey("play.finishedhole", models.CASCADE, related_name="scores")),
                ("score", models.SmallIntegerField()),
                ("hinted", models.BooleanField()),
                ("signed_in", models.BooleanField()),
                ("ended_at", models.DateTimeField()),
                ("strokes_lost", models.FloatField(null=True)),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("seat", "hole"), name="one_score_a_hole")]
            },
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
