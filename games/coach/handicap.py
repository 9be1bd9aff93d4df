"""A golfer's handicap at one game: the points that their choices cost in nine holes."""

from collections.abc import Sequence
from datetime import datetime
from math import fsum
from typing import NamedTuple

from django.db.models import Q

from games.bots.levels import Level
from games.bots.marks import HOLES, MARKS
from games.play.models import AbandonedHole, HoleScore, Seat, SeatQuerySet
from games.play.models.seats import ABANDONED
from games.play.state import STAND_IN_KEY
from games.scorecards.latest import latest_scores

LATEST_HOLES = 90
FEWEST_HOLES = 18


class Loss(NamedTuple):
    """What one hole's choices cost."""

    ended_at: datetime
    strokes_lost: float


class Handicap(NamedTuple):
    points: float  # to one decimal, as it is shown
    holes: int  # that count in full
    since: datetime
    raising: int  # holes with a hint, or given up, that count too


class HandicapHistory(NamedTuple):
    """Both lists have the latest first."""

    fair: Sequence[Loss]
    doubtful: Sequence[Loss]  # with a hint, or given up part-way

    @property
    def handicap(self) -> Handicap | None:
        """A doubtful hole takes no fair one's place, and counts only if that raises the average."""
        fair = self.fair[:LATEST_HOLES]
        if len(fair) < FEWEST_HOLES:
            return None
        since = _start_of(fair, LATEST_HOLES)
        doubtful = (hole.strokes_lost for hole in self.doubtful if not since or hole.ended_at >= since)
        lost, holes = fsum(hole.strokes_lost for hole in fair), len(fair)
        for points in sorted(doubtful, reverse=True):
            if points > lost / holes:
                lost, holes = lost + points, holes + 1
        return Handicap(round(HOLES * lost / holes, 1), len(fair), fair[-1].ended_at, holes - len(fair))

    @property
    def holes_needed(self) -> int:
        return max(0, FEWEST_HOLES - len(self.fair))

    def holes_ago(self, holes: int) -> "HandicapHistory":
        """As it stood just before that many of the latest fair holes."""
        if not holes:
            return self
        until = self.fair[holes - 1].ended_at
        return HandicapHistory(self.fair[holes:], [hole for hole in self.doubtful if hole.ended_at < until])


def handicap_history(
    seats: SeatQuerySet,
    game: str,
    *,
    earlier_holes: int = 0,
    until: datetime | None = None,
    signed_in_only: bool = False,
) -> HandicapHistory:
    """Enough of it for the handicap, and for what that was up to `earlier_holes` before."""
    seats = seats.filter(match__variant=game, match__house_rules="")
    seats = seats.where_policy(lambda policy: policy.counts_for_handicap)
    member = Q(signed_in=True) if signed_in_only else Q()
    counted = member & Q(strokes_lost__isnull=False) & ~Q(hole__record__has_key=STAND_IN_KEY)
    given_up = member & ~Q(record__has_key=STAND_IN_KEY)
    if until:
        seats = seats.filter(match__started_at__lte=until)
        counted, given_up = counted & Q(ended_at__lte=until), given_up & Q(seat__ended_at__lte=until)

    count = LATEST_HOLES + earlier_holes
    fair = [
        Loss(*row)
        for row in latest_scores(seats, counted & Q(hinted=False), count).values_list(*Loss._fields)
    ]
    if len(fair) < FEWEST_HOLES:
        return HandicapHistory(fair, [])
    if since := _start_of(fair, count):
        seats = seats.exclude(ended_at__lt=since)
    hinted = HoleScore.objects.filter(counted, seat__in=seats.filter(hints__gt=0), hinted=True).values_list(
        *Loss._fields
    )
    abandoned = AbandonedHole.objects.filter(given_up, seat__in=seats.filter(status__in=ABANDONED))
    doubtful = [*hinted, *abandoned.values_list("seat__ended_at", "strokes_lost")]
    return HandicapHistory(fair, sorted(map(Loss._make, doubtful), reverse=True))


def playing_handicap(seat: Seat) -> float:
    """For net play. A computer has its level's mark, and someone with no handicap has 0."""
    game = seat.match.variant
    if seat.level:
        return MARKS[game][Level(seat.level)]
    handicap = handicap_history(Seat.objects.filter(golfer=seat.golfer_id), game).handicap
    return handicap.points if handicap else 0


def _start_of(fair: Sequence[Loss], count: int) -> datetime | None:
    """With fewer than `count` holes, none has dropped out yet."""
    return fair[-1].ended_at if len(fair) == count else None
