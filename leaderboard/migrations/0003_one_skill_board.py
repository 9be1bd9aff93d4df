"""Skill boards were filed under Pro's version, so a new Pro emptied them. Now each format has one."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Max


def drop_the_evaluator(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    standings = apps.get_model("leaderboard", "Standing").objects
    boards = standings.filter(board__contains="/skill/").values("board").annotate(latest=Max("pk"))
    # A golfer who is on the boards of two versions keeps the later standing.
    for old in [each["board"] for each in boards.order_by("-latest")]:
        new = old.rpartition("/")[0]
        standings.filter(board=old, golfer__in=standings.filter(board=new).values("golfer")).delete()
        standings.filter(board=old).update(board=new)


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0002_points")]

    operations = [migrations.RunPython(drop_the_evaluator, migrations.RunPython.noop)]
