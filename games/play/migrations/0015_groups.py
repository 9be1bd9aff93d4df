import django.db.models.deletion
from django.db import migrations, models

import games.play.models.golfers
import games.play.models.groups
from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0014_plain_names"),
    ]

    operations = [
        migrations.CreateModel(
            name="Group",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(blank=True, max_length=80)),
                ("code", models.CharField(max_length=10, unique=True)),
                ("old_code", models.CharField(blank=True, db_index=True, max_length=10)),
                ("played_on", models.DateField(default=games.play.models.golfers.today)),
                (
                    "variant",
                    models.CharField(
                        choices=[
                            ("six", "Six Card Golf"),
                            ("eight", "Eight Card Golf"),
                            ("nine", "Nine Card Golf"),
                        ],
                        default="six",
                        max_length=8,
                    ),
                ),
                ("length", models.PositiveSmallIntegerField(default=3)),
                ("house_rules", models.TextField(blank=True)),
                (
                    "every",
                    models.CharField(
                        blank=True, choices=[("day", "Every day"), ("week", "Every week")], max_length=4
                    ),
                ),
                ("rounds_from", models.DateField(default=games.play.models.golfers.today)),
                ("time_zone", models.CharField(default="UTC", max_length=64)),
                ("round_length", models.PositiveSmallIntegerField(default=3)),
                (
                    "level",
                    models.CharField(
                        choices=[("casual", "Casual"), ("club", "Club"), ("pro", "Pro")],
                        default="club",
                        max_length=8,
                    ),
                ),
                ("opponents", models.PositiveSmallIntegerField(default=1)),
                ("is_event", models.BooleanField(default=False)),
                ("title_held", models.BooleanField(default=False)),
                ("removed", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="members", to="play.group"
                    ),
                ),
                (
                    "golfer",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="members",
                        to="play.golfer",
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=40)),
                ("name_held", models.BooleanField(default=False)),
                ("runs_since", models.DateTimeField(null=True)),
                ("left_at", models.DateTimeField(null=True)),
                ("removed", models.BooleanField(default=False)),
                (
                    "barred_from",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="play.match",
                    ),
                ),
                ("earlier_wins", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Claim",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="claims", to="play.member"
                    ),
                ),
                (
                    "golfer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="claims", to="play.golfer"
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("asking", "Asking"),
                            ("let in", "Let In"),
                            ("confirmed", "Confirmed"),
                            ("refused", "Refused"),
                        ],
                        default="asking",
                        max_length=10,
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(default=games.play.models.groups.new_number)),
                ("since", models.DateTimeField()),
                ("hidden_holes", models.JSONField(default=dict)),
                ("drawn", models.CharField(blank=True, max_length=40)),
            ],
        ),
        migrations.AddField(
            model_name="seat",
            name="member",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="seats",
                to="play.member",
            ),
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
