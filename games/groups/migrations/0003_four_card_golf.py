from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("groups", "0002_pads"),
    ]

    operations = [
        migrations.AlterField(
            model_name="game",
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
        migrations.AlterField(
            model_name="tally",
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
