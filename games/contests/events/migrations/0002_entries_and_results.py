import django.db.models.deletion
from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0001_initial"),
        ("play", "0010_events"),
    ]

    operations = [
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.BigIntegerField()),
                ("line", models.PositiveIntegerField()),
                ("removed_in", models.PositiveSmallIntegerField(null=True)),
            ],
        ),
        migrations.AddField(
            model_name="event",
            name="results_stored",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.CreateModel(
            name="RoundResult",
            fields=[
                (
                    "entry",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="result",
                        serialize=False,
                        to="events.entry",
                    ),
                ),
                ("place", models.PositiveSmallIntegerField(null=True)),
                ("name", models.CharField(max_length=40)),
                ("state", models.CharField(max_length=16)),
                ("holes", models.PositiveSmallIntegerField()),
                ("total", models.SmallIntegerField()),
                ("net", models.SmallIntegerField(null=True)),
                ("points_lost", models.FloatField(null=True)),
                ("scores", models.JSONField()),
            ],
        ),
        migrations.AddField(
            model_name="entry",
            name="event",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="entries", to="events.event"
            ),
        ),
        migrations.AddField(
            model_name="entry",
            name="seat",
            field=models.OneToOneField(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="entry", to="play.seat"
            ),
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
