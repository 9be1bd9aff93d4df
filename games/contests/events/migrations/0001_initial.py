import django.db.models.deletion
from django.db import migrations, models

import games.play.models.matches
from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("play", "0010_events"),
    ]

    operations = [
        migrations.CreateModel(
            name="RemovedEntry",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="removed_entry",
                        serialize=False,
                        to="play.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Season",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "organiser",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seasons",
                        to="play.golfer",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(default=1)),
                ("title", models.CharField(max_length=80)),
                (
                    "code",
                    models.CharField(default=games.play.models.matches.new_code, max_length=14, unique=True),
                ),
                ("short_code", models.CharField(max_length=9, unique=True)),
                (
                    "variant",
                    models.CharField(
                        choices=[
                            ("six", "Six Card Golf"),
                            ("eight", "Eight Card Golf"),
                            ("nine", "Nine Card Golf"),
                        ],
                        max_length=8,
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
                ("house_rules", models.TextField(blank=True)),
                (
                    "course",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="event", to="play.course"
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="events.season",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("season", "number"), name="one_round_of_each_number")
                ],
            },
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
