from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0018_four_card_golf"),
    ]

    operations = [
        migrations.AddField("match", "handicap_share", models.FloatField(db_default=1, default=1)),
        migrations.AddField("seat", "provisional", models.BooleanField(db_default=False, default=False)),
        migrations.AddField("finishedhole", "leavers", models.JSONField(null=True)),
        migrations.AddField("unfinishedhole", "leavers", models.JSONField(null=True)),
        migrations.AddField("holescore", "hinted_moves", models.JSONField(null=True)),
        migrations.AddField("holescore", "luck", models.FloatField(null=True)),
        migrations.AddField("holescore", "share", models.FloatField(db_default=1, default=1)),
        migrations.AddField("holescore", "dodged", models.FloatField(db_default=0, default=0)),
        migrations.AddField("unfinishedhole", "share", models.FloatField(db_default=1, default=1)),
        migrations.AddField("unfinishedhole", "dodged", models.FloatField(db_default=0, default=0)),
        RECORD_IN_SAME_TRANSACTION,
    ]
