"""A golfer's handicap at one game: which of their holes count, and what they play off at a table."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from django.db.models import F, Q, QuerySet

from games.bots.handicapping import FEWEST_HOLES, LATEST_HOLES, Handicap, Loss, handicap_from, table_rating
from games.bots.levels import Level
from games.bots.marks import MARKS, Rating, handicap_share
from games.bots.own_play import MOSTLY
from games.play.models import HoleScore, Match, Seat, SeatQuerySet, UnfinishedHole
from games.play.models.seats import MOST_MATCHES
from games.words.players import Sitter

# Of ended matches. Each number is tried in turn, until there are enough holes.
MATCHES_READ = (12, 48, MOST_MATCHES)
FOR_EVER = datetime(9999, 1, 1, tzinfo=UTC)


class CountedHole(NamedTuple):
    ended_at: datetime
    loss: Loss


class HandicapHistory(NamedTuple):
    game: str
    fair: Sequence[CountedHole] = ()  # the latest first
    doubtful: Sequence[CountedHole] = ()  # with a hint, left part-way, or mostly a stand-in's

    @property
    def handicap(self) -> Handicap | None:
        if len(self.fair) < FEWEST_HOLES:
            return None
        since = self.since
        doubtful = [hole.loss for hole in self.doubtful if hole.ended_at >= since]
        return handicap_from(self.game, [hole.loss for hole in self.fair[:LATEST_HOLES]], doubtful)

    @property
    def since(self) -> datetime:
        return self.fair[:LATEST_HOLES][-1].ended_at

    @property
    def holes_needed(self) -> int:
        return max(0, FEWEST_HOLES - len(self.fair))

    def holes_ago(self, holes: int) -> "HandicapHistory":
        """As it stood just before that many of the latest fair holes."""
        if not holes:
            return self
        until = self.fair[holes - 1].ended_at
        doubtful = [hole for hole in self.doubtful if hole.ended_at < until]
        return HandicapHistory(self.game, self.fair[holes:], doubtful)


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
        return HandicapHistory(counted.game)
    seats, count = _seats(counted, ranked), LATEST_HOLES + earlier_holes
    playing = list(seats.latest_in_play().values_list("pk", flat=True))
    for size in MATCHES_READ:
        ended: list[tuple[Any, ...]] = list(seats.latest_ended().values_list("pk", "ended_at")[: size + 1])
        seat_ids = playing + [pk for pk, _ in ended[:size]]
        theirs = Q(seat__in=seat_ids) & (Q(signed_in=True) if ranked else Q())
        scores = HoleScore.objects.filter(theirs, ended_at__lte=counted.until, strokes_lost__isnull=False)
        holes = _rows(scores.order_by("-ended_at", "-pk"), "hinted")
        fair = [hole for hole in holes if _is_fair(hole)][:count]
        # No hole is finished after its match, so the earlier matches need not be read.
        if len(ended) <= size or (len(fair) == count and ended[size][1] < fair[-1].ended_at):
            break
    doubtful = []
    if len(fair) >= FEWEST_HOLES:
        left = UnfinishedHole.objects.filter(theirs, left_at__lte=counted.until)
        doubtful = [hole for hole in holes if not _is_fair(hole)] + _rows(
            left.annotate(ended_at=F("left_at"))
        )
    ratings = _ratings(counted.game, {hole.seat for hole in (*fair, *doubtful)})

    def rated(rows: Iterable[Any]) -> list[CountedHole]:
        return [CountedHole(row.ended_at, Loss(row.points, ratings[row.seat], row.share)) for row in rows]

    return HandicapHistory(counted.game, rated(fair), rated(hole for hole in doubtful if hole.points > 0))


def earned_handicap(golfer_id: int | None, game: str) -> Handicap | None:
    return handicap_history(Counted(golfer_id, game)).handicap


def give_handicaps(match: Match) -> None:
    """As a deal now would fix them. Nothing is saved.

    A computer has its level's. Someone who has none yet gets the table's highest, or Club's if that is more.
    """
    marks, newcomers = MARKS[match.variant], []
    for seat in match.seating:
        if seat.sitter is Sitter.COMPUTER:
            seat.handicap, seat.provisional = marks[Level(seat.level)], False
        elif earned := earned_handicap(seat.golfer_id, match.variant):
            seat.handicap, seat.provisional = earned.points, not earned.settled
        else:
            seat.handicap, seat.provisional = marks[Level.CLUB], True
            newcomers.append(seat)
    highest = max(seat.handicap or 0 for seat in match.seating)
    for seat in newcomers:
        seat.handicap = highest
    match.handicap_share = handicap_share(len(match.seating))


def _rows(holes: QuerySet[Any], *more: str) -> list[Any]:
    with_points = holes.annotate(points=F("strokes_lost") + F("dodged"))
    return list(with_points.values_list("seat", "ended_at", "points", "share", *more, named=True))


def _is_fair(row: Any) -> bool:
    return bool(not row.hinted and row.share > MOSTLY)


def _ratings(game: str, seat_ids: set[int]) -> dict[int, Rating]:
    """By seat. A person opposite counts by their handicap at the deal, or as Club if they had none."""
    marks, opposite = MARKS[game], defaultdict(list)
    at_table = Seat.objects.filter(match__seats__in=seat_ids)
    for own, other, level, handicap in at_table.values_list("match__seats", "pk", "level", "handicap"):
        if other != own:
            opposite[own].append(marks[Level(level or Level.CLUB)] if level or not handicap else handicap)
    return {own: table_rating(game, tuple(opposite[own] or [marks[Level.CLUB]])) for own in seat_ids}


def _seats(counted: Counted, ranked: bool) -> SeatQuerySet:
    seats = Seat.objects.filter(golfer=counted.golfer_id, match__variant=counted.game, match__house_rules="")
    if counted.until != FOR_EVER:
        seats = seats.filter(match__started_at__lte=counted.until)
    if counted.without_seat:
        seats = seats.exclude(pk=counted.without_seat)
    return seats.where_kind(lambda kind: kind.counts_for_handicap and (kind.ranks or not ranked))
