"""The Skill boards, one for each format, become a Handicap board for each game."""

from math import fsum

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Count

LATEST_HOLES, FEWEST_HOLES = 90, 45


def count_handicaps(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    standings = apps.get_model("leaderboard", "Standing").objects
    standings.filter(board__endswith="/skill").delete()
    removed = set(apps.get_model("leaderboard", "Removal").objects.values_list("golfer", flat=True))
    scores = apps.get_model("play", "HoleScore").objects.filter(
        signed_in=True, strokes_lost__isnull=False, seat__match__kind="ordinary", seat__match__house_rules=""
    )
    played = scores.filter(hinted=False).values_list("seat__golfer", "seat__match__variant")
    for golfer, game, _ in played.annotate(holes=Count("pk")).filter(holes__gte=FEWEST_HOLES):
        theirs = scores.filter(seat__golfer=golfer, seat__match__variant=game).order_by("-ended_at", "-pk")
        fair = list(theirs.filter(hinted=False).values_list("ended_at", "strokes_lost")[:LATEST_HOLES])
        since, lost, holes = fair[-1][0], fsum(points for _, points in fair), len(fair)
        hinted = theirs.filter(hinted=True, **{"ended_at__gte": since} if holes == LATEST_HOLES else {})
        for points in sorted(hinted.values_list("strokes_lost", flat=True), reverse=True):
            if points > lost / holes:
                lost, holes = lost + points, holes + 1
        standings.create(
            board=f"{game}/handicap",
            golfer_id=golfer,
            points=round(100 * round(9 * lost / holes, 1)),
            listed=golfer not in removed,
            holes=len(fair),
            since=since,
        )


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0003_one_skill_board"), ("play", "0009_handicaps")]

    operations = [migrations.RunPython(count_handicaps, migrations.RunPython.noop)]
