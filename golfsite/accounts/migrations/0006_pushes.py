import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_guest_key"),
        ("play", "0021_no_counts_of_moves"),
    ]

    operations = [
        migrations.CreateModel(
            name="Device",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("endpoint", models.CharField(max_length=2000, unique=True)),
                ("p256dh", models.CharField(max_length=87)),
                ("auth", models.CharField(max_length=22)),
                ("time_zone", models.CharField(blank=True, max_length=64)),
                ("language", models.CharField(max_length=16)),
                ("browser", models.CharField(db_index=True, max_length=14)),
                ("proof", models.CharField(blank=True, max_length=64)),
                ("system", models.CharField(blank=True, max_length=20)),
                ("app", models.CharField(blank=True, max_length=20)),
                ("seen_at", models.DateTimeField()),
                (
                    "golfer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="devices", to="play.golfer"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Reminder",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "occasion",
                    models.CharField(
                        choices=[
                            ("turn", "Turn"),
                            ("deadline", "Deadline"),
                            ("challenge", "Challenge"),
                            ("table", "Table"),
                            ("round", "Round"),
                            ("claim", "Claim"),
                        ],
                        max_length=10,
                    ),
                ),
                ("about", models.BigIntegerField(db_index=True)),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                ("due_at", models.DateTimeField(null=True)),
                (
                    "device",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="accounts.device",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
