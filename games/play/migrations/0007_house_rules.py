import django.db.models.deletion
from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0006_matches_without_owners"),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            # Django would copy the whole table on SQLite. This takes no time on either database.
            database_operations=[
                migrations.RunSQL(
                    "ALTER TABLE play_storedmatch ADD COLUMN house_rules text NOT NULL DEFAULT ''",
                    "ALTER TABLE play_storedmatch DROP COLUMN house_rules",
                )
            ],
            state_operations=[
                migrations.AddField(
                    model_name="storedmatch",
                    name="house_rules",
                    field=models.TextField(blank=True, db_default="", default=""),
                )
            ],
        ),
        migrations.AlterField(
            model_name="course",
            name="variant",
            field=models.CharField(
                choices=[("six", "Six Card Golf"), ("eight", "Eight Card Golf"), ("nine", "Nine Card Golf")],
                max_length=8,
            ),
        ),
        migrations.AlterField(
            model_name="storedmatch",
            name="variant",
            field=models.CharField(
                choices=[("six", "Six Card Golf"), ("eight", "Eight Card Golf"), ("nine", "Nine Card Golf")],
                max_length=8,
            ),
        ),
        migrations.CreateModel(
            name="KeptRules",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40)),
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
                ("house_rules", models.TextField()),
                (
                    "golfer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="kept_rules",
                        to="play.golfer",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
