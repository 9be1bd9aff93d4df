import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.play.models.matches
from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("groups", "0002_pads"),
        ("play", "0017_sharing_a_device"),
    ]

    operations = [
        migrations.CreateModel(
            name="Pad",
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
                ("house_rules", models.TextField(blank=True)),
                ("length", models.PositiveSmallIntegerField(null=True)),
                ("planned_length", models.PositiveSmallIntegerField(null=True)),
                (
                    "follows",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="next_pads",
                        to="scorepad.pad",
                    ),
                ),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "game",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="pad",
                        to="groups.game",
                    ),
                ),
                (
                    "group",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pads",
                        to="play.group",
                    ),
                ),
                (
                    "keeper",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="pads",
                        to="play.golfer",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PadEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("hole", models.PositiveSmallIntegerField()),
                ("scores", models.JSONField()),
                ("hands", models.JSONField(default=dict)),
                ("out", models.PositiveSmallIntegerField(null=True)),
                (
                    "pad",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="entries", to="scorepad.pad"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="PadPlayer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("own_name", models.CharField(blank=True, max_length=40)),
                ("away", models.BooleanField(default=False)),
                ("fill", models.SmallIntegerField(null=True)),
                (
                    "member",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pad_players",
                        to="play.member",
                    ),
                ),
                (
                    "pad",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="players", to="scorepad.pad"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
