from django.db import migrations, models

import golfsite.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("golfsite", "0001_cache_table"),
    ]

    operations = [
        migrations.CreateModel(
            name="SigningKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("fingerprint", models.CharField(default=golfsite.models.key_fingerprint, max_length=64)),
            ],
        ),
    ]
