from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0017_sharing_a_device"),
    ]

    operations = [
        migrations.AlterField(
            model_name="course",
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
            model_name="group",
            name="variant",
            field=models.CharField(
                choices=[
                    ("four", "Four Card Golf"),
                    ("six", "Six Card Golf"),
                    ("eight", "Eight Card Golf"),
                    ("nine", "Nine Card Golf"),
                ],
                default="six",
                max_length=8,
            ),
        ),
        migrations.AlterField(
            model_name="keptrules",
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
            model_name="match",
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
