"""How a finished match compares with those that its golfer played before it."""

from datetime import datetime
from typing import Any

from django.db.models import QuerySet

from games.bots.levels import Level
from games.play.formats import LEVEL_NAMES
from games.play.models import Seat, SeatQuerySet, Status
from games.play.prepared import prepared
from games.scorecards.stats import StatsGroup
from games.table.drawing import signed
from games.table.ending import OtherLevel

LEVELS = list(Level)  # the easiest first


def tell_personal_best(seat: Seat) -> str:
    """It is the stats' best total, so the level does not matter. A first match beats nothing."""
    match = seat.match
    if not match.policy.counts_in_stats or match.rules.target:  # with a target, losing sooner would be a best
        return ""
    alike = _best_total(
        seat.golfer_id, seat.ended_at, match.pk, *(getattr(match, name) for name in StatsGroup._fields)
    )
    if not alike or seat.total >= (best := alike[0][0]):
        return ""
    opening = "Even so, that is a personal best." if seat.outcome == Status.LOST else "A personal best!"
    return f"{opening} Your lowest total in a match like this was {signed(best)}."


def other_level(seat: Seat) -> OtherLevel | None:
    """After two wins or two losses running, in one game and at one level."""
    match = seat.match
    if not match.policy.player_chooses_format or seat.status not in (Status.WON, Status.LOST):
        return None
    if _last_result(seat.golfer_id, seat.ended_at, match.pk, match.variant) != [(seat.status, match.level)]:
        return None
    won = seat.status == Status.WON
    rung = LEVELS.index(Level(match.level)) + (1 if won else -1)
    if not 0 <= rung < len(LEVELS):
        return None
    reason = "Two wins running! Try a harder game?" if won else "Would you like an easier game?"
    return OtherLevel(LEVELS[rung], reason, f"Play {LEVEL_NAMES[LEVELS[rung]]}")


@prepared
def _best_total(
    golfer_id: int | None, until: datetime | None, match_id: int, *group: Any
) -> "QuerySet[Seat, tuple[int]]":
    columns = (f"match__{name}" for name in StatsGroup._fields)
    alike = _earlier(golfer_id, until, match_id).filter(**dict(zip(columns, group, strict=True)))
    counted = alike.finished().where_policy(lambda policy: policy.counts_in_stats)
    return counted.order_by("total").values_list("total")[:1]


@prepared
def _last_result(
    golfer_id: int | None, until: datetime | None, match_id: int, game: str
) -> "QuerySet[Seat, tuple[str, str]]":
    played = _earlier(golfer_id, until, match_id).filter(match__variant=game).without_unplayed()
    chosen = played.where_policy(lambda policy: policy.player_chooses_format)
    return chosen.order_by("-ended_at").values_list("status", "match__level")[:1]


def _earlier(golfer_id: int | None, until: datetime | None, match_id: int) -> SeatQuerySet:
    return Seat.objects.filter(golfer=golfer_id, ended_at__lte=until).exclude(match=match_id)
