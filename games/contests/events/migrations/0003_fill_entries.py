from collections import defaultdict
from math import floor
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.utils import timezone

FINISHED = ("won", "drawn", "lost")


def fill_entries(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A closed round keeps the standings that release 1.1 showed for it, late finishes included."""
    entry_model, seat_model = apps.get_model("events", "Entry"), apps.get_model("play", "Seat")
    removed = set(apps.get_model("events", "RemovedEntry").objects.values_list("seat", flat=True))
    lines: dict[tuple[int, int], int] = {}  # by season and golfer, like the next
    removed_in: dict[tuple[int, int], int] = {}
    events = apps.get_model("events", "Event").objects.select_related("course").defer("course__decks")
    for event in events.order_by("season", "number"):
        attempts = seat_model.objects.filter(match__course=event.course_id, extra_attempt=False)
        seats = list(attempts.exclude(golfer=None))
        entry_model.objects.bulk_create(
            entry_model(
                key=seat.pk,
                event=event,
                seat=seat,
                line=lines.setdefault(player := (event.season_id, seat.golfer_id), len(lines) + 1),
                removed_in=removed_in.setdefault(player, event.number) if seat.pk in removed else None,
            )
            for seat in seats
        )
        if event.course.closes_at and event.course.closes_at <= timezone.now():
            _store_results(apps, event, seats, removed)


def _store_results(apps: Apps, event: Any, seats: list[Any], removed: set[int]) -> None:
    result_model, closes = apps.get_model("events", "RoundResult"), event.course.closes_at
    scores = defaultdict(list)
    for score in apps.get_model("play", "HoleScore").objects.filter(seat__in=seats).order_by("hole_id"):
        scores[score.seat_id].append(score)
    placed = {
        seat.pk: seat.total for seat in seats if _state(seat, closes) == "finished" and seat.pk not in removed
    }
    entries, results = dict(event.entries.values_list("key", "pk")), []
    for seat in seats:
        holes, losses = len(scores[seat.pk]), [score.strokes_lost for score in scores[seat.pk]]
        off = None if seat.handicap is None else floor(round(seat.handicap * holes / 9, 6) + 0.5)
        results.append(
            result_model(
                entry_id=entries[seat.pk],
                place=1 + sum(total < seat.total for total in placed.values()) if seat.pk in placed else None,
                name=seat.name,
                state=_state(seat, closes),
                holes=holes,
                total=seat.total,
                net=None if off is None else seat.total - off,
                points_lost=sum(losses) if losses and None not in losses else None,
                scores=[score.score for score in scores[seat.pk] if score.ended_at < closes],
            )
        )
    result_model.objects.bulk_create(results)
    event.results_stored = True
    event.save(update_fields=["results_stored"])


def _state(seat: Any, closes: Any) -> str:
    if seat.status in FINISHED:
        return "finished" if seat.ended_at < closes else "finished late"
    return "playing" if seat.status == "playing" else "gave up"


class Migration(migrations.Migration):
    """On its own, since PostgreSQL may refuse to alter a table in the transaction that changed its rows."""

    dependencies = [("events", "0002_entries_and_results")]

    operations = [migrations.RunPython(fill_entries)]
