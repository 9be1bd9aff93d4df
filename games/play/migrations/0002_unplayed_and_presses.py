from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from games.play.migrating import RECORD_IN_SAME_TRANSACTION


def keep_standing_hints(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A hint stood at its own revision, and at the next if a discard was waiting for its flip."""
    matches = apps.get_model("play", "StoredMatch").objects
    for match in list(matches.filter(status="playing", hinted_revision__gte=models.F("revision") - 1)):
        try:
            moves = match.state["hole"]["moves"]
            stands = match.hinted_revision == match.revision or match.state["throwing"]
            position = f"{match.hole_number}/{len(moves)}/{moves[-1] if moves else ''}"
        except (LookupError, TypeError):
            continue  # a damaged match shows no hint
        if stands:
            matches.filter(pk=match.pk).update(hinted_positions=[position])


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0001_initial"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="storedmatch",
            name="ends_with_a_result",
        ),
        migrations.RemoveConstraint(
            model_name="storedmatch",
            name="finishes_on_its_last_hole",
        ),
        migrations.AddField(
            model_name="storedmatch",
            name="presses",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="storedmatch",
            name="hinted_positions",
            field=models.JSONField(default=list),
        ),
        migrations.AlterField(
            model_name="storedmatch",
            name="status",
            field=models.CharField(
                choices=[
                    ("playing", "In play"),
                    ("won", "Won"),
                    ("drawn", "Drawn"),
                    ("lost", "Lost"),
                    ("given_up", "Given up"),
                    ("unplayed", "Not played"),
                ],
                default="playing",
                max_length=8,
            ),
        ),
        migrations.AddConstraint(
            model_name="storedmatch",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("ended_at", None), ("status", "playing")),
                    models.Q(
                        ("ended_at__isnull", False),
                        ("status__in", ["won", "drawn", "lost", "given_up", "unplayed"]),
                    ),
                    _connector="OR",
                ),
                name="ends_with_a_result",
            ),
        ),
        migrations.AddConstraint(
            model_name="storedmatch",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("hole_number", models.F("length")),
                    models.Q(
                        ("hole_number__lt", models.F("length")),
                        ("status__in", ["playing", "given_up", "unplayed"]),
                    ),
                    _connector="OR",
                ),
                name="finishes_on_its_last_hole",
            ),
        ),
        RECORD_IN_SAME_TRANSACTION,
        migrations.RunPython(keep_standing_hints, migrations.RunPython.noop),
    ]
