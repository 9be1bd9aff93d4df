from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0008_no_seasons"),
    ]

    operations = [
        migrations.AlterField(
            model_name="event",
            name="variant",
            field=models.CharField(
                choices=[
                    ("four", "Four Card Golf"),
                    ("six", "Six Card Golf"),
                    ("eight", "Eight Card Golf"),
                    ("nine", "Nine Card Golf"),
                ],
                max_length=8,
            ),
        ),
    ]
