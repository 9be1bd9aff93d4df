from django.db import migrations, models

import games.play.kinds
from games.play.migrating import RECORD_IN_SAME_TRANSACTION

CONSTRAINTS = (
    "one_attempt_at_a_daily",
    "ends_with_a_result",
    "finishes_on_its_last_hole",
    "only_ordinary_deals_are_fresh",
)
MOVED_TO_SEAT = (
    "golfer",
    "status",
    "total",
    "rival_total",
    "ended_at",
    "hints",
    "hinted_hole",
    "hinted_positions",
    "shared",
    "spare",
)


class Migration(migrations.Migration):
    dependencies = [("play", "0005_fill_seats")]

    operations = [
        migrations.DeleteModel("StoredHole"),
        *(migrations.RemoveConstraint("storedmatch", name) for name in CONSTRAINTS),
        *(migrations.RemoveField("storedmatch", name) for name in MOVED_TO_SEAT),
        migrations.AlterField(
            "storedmatch",
            "kind",
            models.CharField(choices=games.play.kinds.kind_choices, default="ordinary", max_length=10),
        ),
        migrations.AddConstraint(
            "storedmatch",
            models.CheckConstraint(
                condition=models.Q(kind="ordinary", course=None)
                | (~models.Q(kind="ordinary") & models.Q(course__isnull=False)),
                name="only_ordinary_matches_lack_a_course",
            ),
        ),
        RECORD_IN_SAME_TRANSACTION,
    ]
