"""How a finished match compares with those that its golfer played before it."""

from django.utils.translation import gettext as _

from games.bots.levels import Level
from games.play.models import Seat, SeatQuerySet, Status
from games.scorecards.stats import StatsGroup
from games.table.commentary import OtherLevel
from games.words.matches import LEVEL_NAMES
from games.words.scorecards import tell_best_beaten

LEVELS = list(Level)  # the easiest first


def tell_personal_best(seat: Seat) -> str:
    """It is the stats' best total, so the level does not matter. A first match beats nothing."""
    match = seat.match
    if not match.kind.counts_in_stats or match.rules.target:  # with a target, losing sooner would be a best
        return ""
    alike = _earlier(seat).filter(**{f"match__{name}": getattr(match, name) for name in StatsGroup._fields})
    counted = alike.finished().where_kind(lambda kind: kind.counts_in_stats)
    best = counted.order_by("total").values_list("total", flat=True).first()
    if best is None or seat.total >= best:
        return ""
    return tell_best_beaten(best, lost=seat.outcome == Status.LOST)


def other_level(seat: Seat) -> OtherLevel | None:
    """After two wins or two losses running, in one game and at one level."""
    match = seat.match
    if not match.kind.player_chooses_format or seat.status not in (Status.WON, Status.LOST):
        return None
    played = _earlier(seat).filter(match__variant=match.variant).without_unplayed()
    chosen = played.where_kind(lambda kind: kind.player_chooses_format)
    last = chosen.order_by("-ended_at").values_list("status", "match__level").first()
    if last != (seat.status, match.level):
        return None
    won = seat.status == Status.WON
    index = LEVELS.index(Level(match.level)) + (1 if won else -1)
    if not 0 <= index < len(LEVELS):
        return None
    reason = _("Two wins running! Try a harder game?") if won else _("Would you like an easier game?")
    return OtherLevel(LEVELS[index], reason, _("Play %(level)s") % {"level": LEVEL_NAMES[LEVELS[index]]})


def _earlier(seat: Seat) -> SeatQuerySet:
    if seat.golfer_id is None or seat.ended_at is None:
        return Seat.objects.none()
    theirs = Seat.objects.filter(golfer=seat.golfer_id, ended_at__lte=seat.ended_at)
    return theirs.exclude(match=seat.match_id)
