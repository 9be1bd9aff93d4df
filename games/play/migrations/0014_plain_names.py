from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

import games.play.kinds

RENAMED = {"storedmatch": "match", "storedring": "storedchange"}
WITHOUT_A_COURSE = ["ordinary", "friends"]


def keep_permissions(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Staff who may look matches up still may."""
    database = schema_editor.connection.alias
    types = apps.get_model("contenttypes", "ContentType").objects.using(database).filter(app_label="play")
    permissions = apps.get_model("auth", "Permission").objects.using(database).filter(content_type__in=types)
    for old, new in RENAMED.items():
        types.filter(model=old).update(model=new)
        for action in ("add", "change", "delete", "view"):
            permissions.filter(codename=f"{action}_{old}").update(codename=f"{action}_{new}")


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0013_fill_played_on"),
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
        # These know the match by its old name.
        ("challenges", "0005_fill_total_to_beat"),
        ("events", "0005_moderating"),
        ("friends", "0002_those_who_stayed"),
        ("leaderboard", "0004_handicap_boards"),
    ]

    operations = [
        # No table or column changes.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterModelTable("storedmatch", "play_storedmatch"),
                migrations.RenameModel("StoredMatch", "Match"),
                migrations.AlterModelTable("storedring", "play_storedring"),
                migrations.RenameModel("StoredRing", "StoredChange"),
                migrations.RemoveConstraint("match", "only_contests_have_a_course"),
                migrations.RenameField("match", "kind", "kind_key"),
                migrations.AlterField(
                    "match",
                    "kind_key",
                    models.CharField(
                        "kind",
                        db_column="kind",
                        max_length=10,
                        choices=games.play.kinds.kind_choices,
                        default="ordinary",
                    ),
                ),
                migrations.AddConstraint(
                    "match",
                    models.CheckConstraint(
                        name="only_contests_have_a_course",
                        condition=models.Q(kind_key__in=WITHOUT_A_COURSE, course=None)
                        | (~models.Q(kind_key__in=WITHOUT_A_COURSE) & models.Q(course__isnull=False)),
                    ),
                ),
                migrations.AlterField(
                    "seat",
                    "announcement",
                    models.CharField(
                        max_length=12,
                        choices=[
                            ("left", "Left"),
                            ("offered", "Offered"),
                            ("given back", "Given Back"),
                            ("taken away", "Taken Away"),
                            ("again", "Again"),
                        ],
                        blank=True,
                        default="",
                        db_default="",
                    ),
                ),
            ]
        ),
        migrations.RunPython(keep_permissions),
    ]
