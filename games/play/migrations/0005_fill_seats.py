"""Every match so far has its golfer in seat 0, and the computer in the rest."""

from collections.abc import Iterator
from typing import Any

from django.apps.registry import Apps
from django.db import migrations, transaction
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Max

from games.engine.results import add_up, result

BATCH = 1000  # matches to a transaction
NAMES = ("Mina", "Otis", "Ravi")

# The holes move to a new table, since SQLite would rewrite all of the old one for each column dropped.
MOVE_HOLES = (
    """
    INSERT INTO play_finishedhole (match_id, number, evaluator, record, review)
    SELECT match_id, number, evaluator, record, review FROM play_storedhole
    WHERE match_id BETWEEN %(first)s AND %(last)s ORDER BY id
    """,
    """
    INSERT INTO play_holescore (seat_id, hole_id, score, hinted, signed_in, ended_at, strokes_lost)
    SELECT
        (SELECT id FROM play_seat WHERE match_id = stored.match_id AND number = 0),
        (SELECT id FROM play_finishedhole WHERE match_id = stored.match_id AND number = stored.number),
        score, hinted, signed_in, ended_at, strokes_lost
    FROM play_storedhole AS stored WHERE match_id BETWEEN %(first)s AND %(last)s ORDER BY stored.id
    """,
    "DELETE FROM play_storedhole WHERE match_id BETWEEN %(first)s AND %(last)s",
)


def fill_seats(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """If it is stopped, it starts again after the last match that has seats."""
    matches, seat = apps.get_model("play", "StoredMatch").objects, apps.get_model("play", "Seat")
    done = seat.objects.aggregate(last=Max("match"))["last"] or 0
    while batch := list(matches.filter(pk__gt=done).order_by("pk").values_list(named=True)[:BATCH]):
        first, done = batch[0].id, batch[-1].id
        with transaction.atomic(), schema_editor.connection.cursor() as cursor:
            seat.objects.bulk_create(seat(**columns) for match in batch for columns in _seats(match))
            for statement in MOVE_HOLES:
                cursor.execute(statement, {"first": first, "last": done})
            # The remembered presses name no seat. Without them a stale press is only told that it is stale.
            matches.filter(pk__range=(first, done)).exclude(presses={}).update(presses={})


def _seats(match: Any) -> Iterator[dict[str, Any]]:
    common = {"match_id": match.id, "status": match.status, "ended_at": match.ended_at}
    own = ("golfer_id", "total", "rival_total", "hints", "hinted_hole", "hinted_positions", "shared")
    yield common | {"number": 0, "extra_attempt": match.spare} | {name: getattr(match, name) for name in own}
    totals = _totals(match)
    for number, name in enumerate(NAMES[: match.opponents], start=1):
        computer = common | {"number": number, "level": match.level, "name": name, "total": totals[number]}
        computer["rival_total"] = min(totals[:number] + totals[number + 1 :])
        if match.status in ("won", "drawn", "lost"):
            computer["status"] = result(totals, number).value
        yield computer


def _totals(match: Any) -> tuple[int, ...]:
    """By seat. If the match is damaged, only the lowest of the computer's totals is known."""
    try:
        last = match.state["hole"].get("scores")
        totals = add_up(match.state["earlier"] + ([last] if last else []), match.opponents + 1)
        if (totals[0], min(totals[1:])) == (match.total, match.rival_total) and max(totals) < 2**15:
            return totals
    except (AttributeError, LookupError, TypeError, ValueError):
        pass
    return match.total, *[match.rival_total] * match.opponents


class Migration(migrations.Migration):
    atomic = False

    dependencies = [("play", "0004_seats")]

    operations = [migrations.RunPython(fill_seats)]
