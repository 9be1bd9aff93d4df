import secrets
from collections import defaultdict
from datetime import timedelta
from typing import Any

from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.utils import timezone

FIGURES = ("name", "place", "state", "holes", "total", "net", "points_lost", "scores")


def make_groups(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Each season becomes the group with the same id, and each line of its table a member."""
    groups = apps.get_model("play", "Group")
    for season in apps.get_model("events", "Season").objects.order_by("pk"):
        code = "".join(secrets.choice("acfhjklmqrwxy34679") for _ in range(10))
        group = groups.objects.create(
            pk=season.pk, code=code, is_event=True, title_held=season.title_held, removed=season.removed
        )
        _make_members(apps, season, group)
        for event in season.rounds.filter(results_stored=True).select_related("course").order_by("number"):
            _move_results(event, group)
    for statement in schema_editor.connection.ops.sequence_reset_sql(no_style(), [groups]):
        schema_editor.execute(statement)


def _make_members(apps: Apps, season: Any, group: Any) -> None:
    entries, lines = apps.get_model("events", "Entry").objects.filter(event__season=season), defaultdict(list)
    for entry in entries.select_related("seat", "round_result").order_by("event__number", "pk"):
        lines[entry.line].append(entry)
    for line, its_entries in sorted(lines.items()):
        latest = its_entries[-1]
        golfer = next((each.seat.golfer_id for each in reversed(its_entries) if each.seat), None)
        member = group.members.create(
            golfer_id=golfer,
            name=getattr(latest, "round_result", latest.seat).name,
            left_at=None if golfer else timezone.now(),
        )
        entries.filter(line=line).update(member=member)
        seats = [each.seat_id for each in its_entries if each.seat]
        apps.get_model("play", "Seat").objects.filter(pk__in=seats).update(member=member)
    if season.organiser_id:
        own = group.members.filter(golfer=season.organiser_id).first()
        organiser = own or group.members.create(golfer_id=season.organiser_id)
        organiser.runs_since = timezone.now()
        organiser.save()


def _move_results(event: Any, group: Any) -> None:
    event.game = group.games.create(
        kind="round",
        day=(event.course.closes_at - timedelta.resolution).date(),
        variant=event.variant,
        house_rules=event.house_rules,
        holes=event.length,
    )
    event.save(update_fields=["game"])
    for entry in event.entries.filter(round_result__isnull=False).select_related("round_result"):
        figures = {name: getattr(entry.round_result, name) for name in FIGURES}
        entry.result = event.game.results.create(member_id=entry.member_id, **figures)
        entry.save(update_fields=["result"])


class Migration(migrations.Migration):
    dependencies = [("events", "0006_groups")]

    operations = [migrations.RunPython(make_groups)]
