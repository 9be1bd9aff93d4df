"""A golfer's handicap at one game: the points that their choices cost in nine holes."""

from collections.abc import Sequence
from datetime import datetime
from math import fsum
from typing import NamedTuple

from django.db.models import Q

from games.bots.levels import Level
from games.bots.marks import HOLES, MARKS
from games.engine.variants import VARIANTS
from games.play.models import HoleScore, Seat, SeatQuerySet, UnfinishedHole
from games.play.state import STAND_IN_KEY
from games.scorecards.latest import latest_scores, latest_seats

LATEST_HOLES = 90
FEWEST_HOLES = 18
DECISIONS_FOR_EACH_CARD = 2  # of a grid, roughly, in a whole hole


class Loss(NamedTuple):
    """What one hole's choices cost."""

    ended_at: datetime
    strokes_lost: float
    # The part of a whole hole that was played unaided. Without it, stopping at the first mistake would pay.
    share: float = 1

    @property
    def rate(self) -> float:
        return self.strokes_lost / self.share


class Handicap(NamedTuple):
    points: float  # to one decimal, as it is shown
    holes: int  # that count in full
    since: datetime
    raising: int  # holes with a hint, or left part-way, that count too


class HandicapHistory(NamedTuple):
    fair: Sequence[Loss]  # the latest first
    doubtful: Sequence[Loss]  # with a hint, or left part-way

    @property
    def handicap(self) -> Handicap | None:
        """A doubtful hole takes no fair one's place, and counts only if that raises the average."""
        fair = self.fair[:LATEST_HOLES]
        if len(fair) < FEWEST_HOLES:
            return None
        since, lost, raising = fair[-1].ended_at, fsum(hole.strokes_lost for hole in fair), 0
        holes: float = len(fair)
        for hole in sorted(self.doubtful, key=lambda hole: -hole.rate):
            if hole.ended_at >= since and hole.rate > lost / holes:
                lost, holes, raising = lost + hole.strokes_lost, holes + hole.share, raising + 1
        return Handicap(round(HOLES * lost / holes, 1), len(fair), since, raising)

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
    left = member & Q(strokes_lost__gt=0) & ~Q(record__has_key=STAND_IN_KEY)
    if until:
        seats = seats.filter(match__started_at__lte=until)
        counted, left = counted & Q(ended_at__lte=until), left & Q(left_at__lte=until)

    count, is_fair = LATEST_HOLES + earlier_holes, counted & Q(hinted=False)
    seats = latest_seats(seats, is_fair, count)
    fair = [
        Loss(ended_at, lost or 0)
        for ended_at, lost in latest_scores(seats, is_fair, count).values_list("ended_at", "strokes_lost")
    ]
    if len(fair) < FEWEST_HOLES:
        return HandicapHistory(fair, [])
    usual = DECISIONS_FOR_EACH_CARD * VARIANTS[game].slots
    hinted = HoleScore.objects.filter(counted, seat__in=seats, hinted=True, strokes_lost__gt=0)
    unfinished = UnfinishedHole.objects.filter(left, seat__in=seats)
    doubtful = [
        Loss(ended_at, lost or 0, max(1, usual - (hints or 0)) / usual)
        for ended_at, lost, hints in hinted.values_list("ended_at", "strokes_lost", "hints")
    ] + [
        Loss(left_at, lost, min(1, decisions / usual))
        for left_at, lost, decisions in unfinished.values_list("left_at", "strokes_lost", "decisions")
    ]
    return HandicapHistory(fair, doubtful)


def playing_handicap(seat: Seat) -> float:
    """For net play. A computer has its level's mark, and someone with no handicap has 0."""
    game = seat.match.variant
    if seat.level:
        return MARKS[game][Level(seat.level)]
    return earned_handicap(seat.golfer_id, game) or 0


def earned_handicap(golfer_id: int | None, game: str) -> float | None:
    handicap = handicap_history(Seat.objects.filter(golfer=golfer_id), game).handicap
    return handicap.points if handicap else None
