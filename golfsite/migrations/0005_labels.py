"""Only labels, so no table changes."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0005_moderating"),
        ("golfsite", "0004_jobs_and_club"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="club",
            options={"verbose_name": "club", "verbose_name_plural": "clubs"},
        ),
        migrations.AlterModelOptions(
            name="job",
            options={"verbose_name": "job", "verbose_name_plural": "timed work"},
        ),
        migrations.AlterField(
            model_name="club",
            name="contact",
            field=models.CharField(blank=True, max_length=200, verbose_name="contact"),
        ),
        migrations.AlterField(
            model_name="club",
            name="name",
            field=models.CharField(blank=True, max_length=60, verbose_name="name"),
        ),
        migrations.AlterField(
            model_name="club",
            name="notice",
            field=models.TextField(blank=True, max_length=500, verbose_name="notice"),
        ),
        migrations.AlterField(
            model_name="club",
            name="pinned_event",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="events.season",
                verbose_name="pinned event",
            ),
        ),
        migrations.AlterField(
            model_name="job",
            name="failures",
            field=models.PositiveIntegerField(default=0, verbose_name="failures"),
        ),
        migrations.AlterField(
            model_name="job",
            name="fault",
            field=models.TextField(blank=True, verbose_name="fault"),
        ),
    ]
