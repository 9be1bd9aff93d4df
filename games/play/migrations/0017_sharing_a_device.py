import django.db.models.deletion
from django.db import migrations, models

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0016_no_earlier_wins"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="shares_with",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="play.seat"
            ),
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
