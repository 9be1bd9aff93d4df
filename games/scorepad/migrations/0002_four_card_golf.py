from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scorepad", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="pad",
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
