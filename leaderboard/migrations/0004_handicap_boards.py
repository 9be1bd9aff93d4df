"""The Skill boards, one for each format, become a Handicap board for each game."""

from math import fsum

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Count, Q

LATEST_HOLES, FEWEST_HOLES, MOST_MATCHES = 90, 45, 300


def count_handicaps(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    standings = apps.get_model("leaderboard", "Standing").objects
    standings.filter(Q(board__endswith="/skill") | Q(board__endswith="/handicap")).delete()
    removed = set(apps.get_model("leaderboard", "Removal").objects.values_list("golfer", flat=True))
    seats = apps.get_model("play", "Seat").objects.filter(match__kind="ordinary", match__house_rules="")
    scores = apps.get_model("play", "HoleScore").objects.filter(signed_in=True, strokes_lost__isnull=False)
    played = scores.values_list("seat__golfer", "seat__match__variant").annotate(holes=Count("pk"))
    for golfer, game, _ in played.filter(holes__gte=FEWEST_HOLES):
        own = seats.filter(golfer=golfer, match__variant=game)
        latest = own.exclude(ended_at=None).order_by("-ended_at", "-pk").values("pk")[:MOST_MATCHES]
        theirs = scores.filter(seat__in=own.filter(Q(pk__in=latest) | Q(ended_at=None)))
        rows = list(theirs.order_by("-ended_at", "-pk").values_list("ended_at", "strokes_lost", "hinted"))
        fair = [(ended_at, points) for ended_at, points, hinted in rows if not hinted][:LATEST_HOLES]
        if len(fair) < FEWEST_HOLES:
            continue
        since, lost, holes = fair[-1][0], fsum(points for _, points in fair), len(fair)
        for points in sorted((points for at, points, hinted in rows if hinted and at >= since), reverse=True):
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
