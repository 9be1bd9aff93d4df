import django.db.models.deletion
from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("play", "0015_groups"),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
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
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to="play.group",
                    ),
                ),
                (
                    "kind",
                    models.CharField(choices=[("table", "At a table"), ("round", "Round")], max_length=8),
                ),
                ("day", models.DateField()),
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
                ("holes", models.PositiveSmallIntegerField()),
                ("net", models.BooleanField(default=False)),
                (
                    "match",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="game",
                        to="play.match",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["group", "day", "id"], name="groups_latest_games")],
            },
        ),
        migrations.CreateModel(
            name="GameResult",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="results", to="groups.game"
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to="play.member",
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                ("place", models.PositiveSmallIntegerField(null=True)),
                ("state", models.CharField(max_length=16)),
                ("holes", models.PositiveSmallIntegerField()),
                ("total", models.SmallIntegerField()),
                ("net", models.SmallIntegerField(null=True)),
                ("points_lost", models.FloatField(null=True)),
                ("scores", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="Tally",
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
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tallies",
                        to="play.member",
                    ),
                ),
                ("year", models.PositiveSmallIntegerField()),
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
                ("games", models.PositiveIntegerField(default=0)),
                ("wins", models.PositiveIntegerField(default=0)),
                ("holes", models.PositiveIntegerField(default=0)),
                ("points", models.IntegerField(default=0)),
                ("best_hole", models.SmallIntegerField(null=True)),
                ("best_totals", models.JSONField(default=dict)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("member", "year", "variant", "house_rules"), name="one_tally"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="HeadToHead",
            fields=[
                (
                    "member",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="head_to_head",
                        serialize=False,
                        to="play.member",
                    ),
                ),
                ("against", models.JSONField(default=dict)),
            ],
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
