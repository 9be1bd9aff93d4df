"""A golfer's handicap at one game: the points that their choices cost in nine holes."""

from collections.abc import Sequence
from datetime import UTC, datetime
from math import fsum
from typing import Any, NamedTuple

from django.db.models import Q

from games.bots.levels import Level
from games.bots.marks import HOLES, MARKS
from games.engine.record import STAND_IN_KEY
from games.engine.variants import VARIANTS
from games.play.models import HoleScore, Seat, SeatQuerySet, UnfinishedHole
from games.play.models.matches import MOST_MATCHES
from games.words.players import Sitter

LATEST_HOLES = 90
FEWEST_HOLES = 18
DECISIONS_FOR_EACH_CARD = 2  # of a grid, roughly, in a whole hole
# Of ended matches. Each number is tried in turn, until there are enough holes.
MATCHES_READ = (12, 48, MOST_MATCHES)
FOR_EVER = datetime(9999, 1, 1, tzinfo=UTC)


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


class Counted(NamedTuple):
    """Which holes a handicap is counted from."""

    golfer_id: int | None
    game: str
    until: datetime = FOR_EVER
    without_seat: int = 0  # its id


def handicap_history(counted: Counted, *, earlier_holes: int = 0, ranked: bool = False) -> HandicapHistory:
    """Enough of it for the handicap, and for what that was up to `earlier_holes` before.

    The leaderboard's is `ranked`: it counts only holes against the computer, played while signed in.
    """
    if counted.golfer_id is None:
        return HandicapHistory([], [])
    seats, count = _seats(counted, ranked), LATEST_HOLES + earlier_holes
    playing = list(seats.latest_in_play().values_list("pk", flat=True))
    for size in MATCHES_READ:
        ended: list[tuple[Any, ...]] = list(seats.latest_ended().values_list("pk", "ended_at")[: size + 1])
        theirs = Q(seat__in=playing + [pk for pk, _ in ended[:size]])
        if ranked:
            theirs &= Q(signed_in=True)
        holes = _reviewed_holes(theirs, counted.until)
        fair = [Loss(ended_at, lost) for ended_at, lost, hinted, _ in holes if not hinted][:count]
        # No hole is finished after its match, so the earlier matches need not be read.
        if len(ended) <= size or (len(fair) == count and ended[size][1] < fair[-1].ended_at):
            break
    if len(fair) < FEWEST_HOLES:
        return HandicapHistory(fair, [])
    usual = DECISIONS_FOR_EACH_CARD * VARIANTS[counted.game].slots
    doubtful = [
        Loss(ended_at, lost, max(1, usual - (hints or 0)) / usual)
        for ended_at, lost, hinted, hints in holes
        if hinted and lost > 0
    ] + [
        Loss(left_at, lost, min(1, decisions / usual))
        for left_at, lost, decisions in _unfinished_holes(theirs, counted.until)
    ]
    return HandicapHistory(fair, doubtful)


def playing_handicap(seat: Seat) -> float:
    """For net play. A computer has its level's mark, and someone with no handicap has 0."""
    game = seat.match.variant
    if seat.sitter is Sitter.COMPUTER:
        return MARKS[game][Level(seat.level)]
    return earned_handicap(seat.golfer_id, game) or 0


def earned_handicap(golfer_id: int | None, game: str) -> float | None:
    handicap = handicap_history(Counted(golfer_id, game)).handicap
    return handicap.points if handicap else None


def _reviewed_holes(theirs: Q, until: datetime) -> list[tuple[Any, ...]]:
    scores = HoleScore.objects.filter(theirs, ended_at__lte=until, strokes_lost__isnull=False)
    own = scores.exclude(hole__record__has_key=STAND_IN_KEY).order_by("-ended_at", "-pk")
    return list(own.values_list("ended_at", "strokes_lost", "hinted", "hints"))


def _unfinished_holes(theirs: Q, until: datetime) -> list[tuple[Any, ...]]:
    left = UnfinishedHole.objects.filter(theirs, left_at__lte=until, strokes_lost__gt=0)
    own = left.exclude(record__has_key=STAND_IN_KEY)
    return list(own.values_list("left_at", "strokes_lost", "decisions"))


def _seats(counted: Counted, ranked: bool) -> SeatQuerySet:
    seats = Seat.objects.filter(golfer=counted.golfer_id, match__variant=counted.game, match__house_rules="")
    if counted.until != FOR_EVER:
        seats = seats.filter(match__started_at__lte=counted.until)
    if counted.without_seat:
        seats = seats.exclude(pk=counted.without_seat)
    return seats.where_kind(lambda kind: kind.counts_for_handicap and (kind.ranks or not ranked))
