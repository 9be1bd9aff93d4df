from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_reminders"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="user",
            options={"verbose_name": "account", "verbose_name_plural": "people"},
        ),
        migrations.RemoveConstraint(
            model_name="user",
            name="one_account_an_address",
        ),
        migrations.AddField(
            model_name="user",
            name="confirmed_email",
            field=models.EmailField(blank=True, db_default="", default="", max_length=254),
        ),
        migrations.AddField(
            model_name="user",
            name="name_held",
            field=models.BooleanField(db_default=False, default=False),
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
