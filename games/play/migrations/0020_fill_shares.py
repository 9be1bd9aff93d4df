from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F
from django.db.models.functions import Greatest, Least

USUAL_MOVES = {"four": 8.0, "six": 12.0, "eight": 16.0, "nine": 18.0}  # of one seat in a hole


def fill_shares(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """From the counts of hints and of moves, as handicaps were weighing them."""
    alias = schema_editor.connection.alias
    scores, left = (
        apps.get_model("play", name).objects.using(alias) for name in ("HoleScore", "UnfinishedHole")
    )
    for game, usual in USUAL_MOVES.items():
        hinted = scores.filter(hints__gt=0, seat__match__variant=game)
        hinted.update(share=Greatest(usual - F("hints"), 1.0) / usual)
        left.filter(decisions__gt=0, seat__match__variant=game).update(
            share=Least(F("decisions") / usual, 1.0)
        )


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0019_fair_handicaps"),
    ]

    operations = [migrations.RunPython(fill_shares, migrations.RunPython.noop)]
