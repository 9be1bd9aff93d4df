import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.play.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Course",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "variant",
                    models.CharField(
                        choices=[("six", "Six Card Golf"), ("nine", "Nine Card Golf")], max_length=8
                    ),
                ),
                ("decks", models.JSONField()),
                ("day", models.DateField(null=True)),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("day", "variant"), name="one_course_a_day")],
            },
        ),
        migrations.CreateModel(
            name="Golfer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("last_visit", models.DateField(default=games.play.models.today)),
                (
                    "user",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="golfer",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StoredMatch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(default=games.play.models.new_code, max_length=14, unique=True)),
                (
                    "variant",
                    models.CharField(
                        choices=[("six", "Six Card Golf"), ("nine", "Nine Card Golf")], max_length=8
                    ),
                ),
                (
                    "level",
                    models.CharField(
                        choices=[("casual", "Casual"), ("club", "Club"), ("pro", "Pro")], max_length=8
                    ),
                ),
                ("length", models.PositiveSmallIntegerField()),
                ("opponents", models.PositiveSmallIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("ordinary", "Ordinary"),
                            ("daily", "Daily course"),
                            ("challenge", "Challenge"),
                        ],
                        default="ordinary",
                        max_length=10,
                    ),
                ),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("shared", models.BooleanField(default=False)),
                ("spare", models.BooleanField(default=False)),
                ("state", models.JSONField()),
                ("revision", models.PositiveIntegerField(default=0)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("playing", "In play"),
                            ("won", "Won"),
                            ("drawn", "Drawn"),
                            ("lost", "Lost"),
                            ("given_up", "Given up"),
                        ],
                        default="playing",
                        max_length=8,
                    ),
                ),
                ("hole_number", models.PositiveSmallIntegerField(default=1)),
                ("total", models.SmallIntegerField(default=0)),
                ("rival_total", models.SmallIntegerField(default=0)),
                ("ended_at", models.DateTimeField(null=True)),
                ("hints", models.PositiveIntegerField(default=0)),
                ("hinted_hole", models.PositiveSmallIntegerField(null=True)),
                ("hinted_revision", models.PositiveIntegerField(null=True)),
                (
                    "course",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="matches",
                        to="play.course",
                    ),
                ),
                (
                    "golfer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="matches", to="play.golfer"
                    ),
                ),
            ],
            options={
                "verbose_name": "match",
                "verbose_name_plural": "matches",
            },
        ),
        migrations.CreateModel(
            name="StoredHole",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("record", models.JSONField()),
                ("score", models.SmallIntegerField()),
                ("hinted", models.BooleanField()),
                ("signed_in", models.BooleanField()),
                ("ended_at", models.DateTimeField()),
                ("review", models.JSONField(null=True)),
                ("evaluator", models.CharField(blank=True, max_length=32)),
                ("strokes_lost", models.FloatField(null=True)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="holes",
                        to="play.storedmatch",
                    ),
                ),
            ],
            options={
                "verbose_name": "hole",
                "ordering": ["number"],
            },
        ),
        migrations.AddIndex(
            model_name="storedmatch",
            index=models.Index(fields=["course", "id"], name="latest_on_a_course"),
        ),
        migrations.AddConstraint(
            model_name="storedmatch",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("ended_at", None), ("status", "playing")),
                    models.Q(
                        ("ended_at__isnull", False), ("status__in", ["won", "drawn", "lost", "given_up"])
                    ),
                    _connector="OR",
                ),
                name="ends_with_a_result",
            ),
        ),
        migrations.AddConstraint(
            model_name="storedmatch",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("hole_number", models.F("length")),
                    models.Q(
                        ("hole_number__lt", models.F("length")), ("status__in", ["playing", "given_up"])
                    ),
                    _connector="OR",
                ),
                name="finishes_on_its_last_hole",
            ),
        ),
        migrations.AddConstraint(
            model_name="storedmatch",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("course", None), ("kind", "ordinary")),
                    models.Q(("course__isnull", False), ("kind__in", ["daily", "challenge"])),
                    _connector="OR",
                ),
                name="only_ordinary_deals_are_fresh",
            ),
        ),
        migrations.AddConstraint(
            model_name="storedmatch",
            constraint=models.UniqueConstraint(
                condition=models.Q(("kind", "daily"), ("spare", False)),
                fields=("golfer", "course"),
                name="one_attempt_at_a_daily",
            ),
        ),
        migrations.AddConstraint(
            model_name="storedhole",
            constraint=models.UniqueConstraint(fields=("match", "number"), name="a_hole_ends_once"),
        ),
    ]
