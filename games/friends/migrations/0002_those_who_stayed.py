from math import floor
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Exists, F, OuterRef
from django.utils import timezone

FINISHED, GONE = ("won", "drawn", "lost"), ("given_up", "unplayed")


def decide_among_those_who_stayed(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Release 1.1 gave nobody the win if the lowest total was that of someone who had gone."""
    seats = apps.get_model("play", "Seat").objects.filter(match__kind="friends")
    seats.filter(golfer=None, level="", status="playing").update(status="given_up", ended_at=timezone.now())
    matches = apps.get_model("play", "StoredMatch").objects.defer("state", "presses")
    for match in matches.filter(pk__in=seats.filter(status__in=GONE).values("match")):
        staying = list(match.seats.filter(status__in=FINISHED))
        for seat in staying:
            had_won, others = _has_won(seat), [other for other in staying if other != seat]
            seat.status = _status(seat.total, [other.total for other in others])
            seat.rival_total = min((other.total for other in others), default=seat.rival_total)
            if match.net:
                seat.net_status = _status(_net(seat, match), [_net(other, match) for other in others])
            seat.save(update_fields=["status", "rival_total", "net_status"])
            if _has_won(seat) and not had_won:
                later = seats.filter(match__sitting__code=match.sitting.code, match__gt=match.pk)
                theirs = {"golfer": seat.golfer_id} if seat.golfer_id else {"name": seat.name, "golfer": None}
                later.filter(**theirs).update(earlier_wins=F("earlier_wins") + 1)


def _has_won(seat: Any) -> bool:
    return bool((seat.net_status or seat.status) == "won")


def _net(seat: Any, match: Any) -> int:
    return int(seat.total - floor(round((seat.handicap or 0) * match.hole_number / 9, 6) + 0.5))


def _status(total: int, others: list[int]) -> str:
    if any(other < total for other in others):
        return "lost"
    return "drawn" if total in others else "won"


def withdraw_offers(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Release 1.1 kept a rematch that everyone who wanted it had left."""
    seats = apps.get_model("play", "Seat").objects
    wanting = seats.filter(match=OuterRef("pk"), golfer__isnull=False, invited=False)
    apps.get_model("play", "StoredMatch").objects.filter(~Exists(wanting), hole_number=0).delete()
    seated_again = seats.filter(
        golfer=OuterRef("golfer"),
        match__sitting__code=OuterRef("match__sitting__code"),
        match__gt=OuterRef("match"),
    ).exclude(status__in=GONE)
    seats.filter(~Exists(seated_again), announcement="again").update(announcement="", announced_hole=None)


class Migration(migrations.Migration):
    dependencies = [("friends", "0001_initial"), ("play", "0011_clocks")]

    operations = [migrations.RunPython(decide_among_those_who_stayed), migrations.RunPython(withdraw_offers)]
