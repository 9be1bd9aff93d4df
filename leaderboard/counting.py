"""Works out the standings that a golfer's seats and hole scores have earned. Nothing is saved here."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from math import fsum

from django.db.models import Count, F, Sum

from games.coach.handicap import Counted, handicap_history
from games.play.formats import Format
from games.play.models import Golfer, HoleScore, Seat, SeatQuerySet
from leaderboard.boards import (
    FORM_HOLES,
    FORM_MATCHES,
    HUNDREDTHS,
    Board,
    Measure,
    daily_board,
    handicap_board,
    month_of,
)
from leaderboard.models import Standing

LONG_AGO = datetime.fromtimestamp(0, UTC)


def all_standings(golfer: Golfer) -> Iterator[Standing]:
    yield from best_matches(golfer)
    formats = list(map(Format._make, _ranked(golfer.pk).formats().distinct()))
    for played in formats:
        if played.ranked:
            yield from form(golfer, played)
    for game in {played.variant for played in formats}:
        yield from handicap(golfer, game)


def best_matches(golfer: Golfer) -> Iterable[Standing]:
    """The golfer's lowest total on each board. Of equal totals, the first to be made."""
    finished = Seat.objects.filter(golfer=golfer).finished().order_by("total", "ended_at")
    best: dict[str, Standing] = {}
    for seat in finished.with_matches().select_related("match__course").defer("match__course__decks"):
        for board in boards_entered(seat):
            if board.key not in best:
                best[board.key] = match_standing(board, seat)
                best |= {standing.board: standing for standing in points_lost(board, seat)}
    return best.values()


def boards_entered(seat: Seat) -> list[Board]:
    """Those that rank the total of a single match, if this one is finished."""
    match, ended_at = seat.match, seat.ended_at
    if not (seat.finished and ended_at) or not match.format.ranked or seat.extra_attempt:
        return []
    if match.kind.ranks:
        periods, filters = ("", month_of(ended_at)), (False,) if seat.hints else (False, True)
        return [
            Board(match.format, Measure.BEST, period, unaided) for period in periods for unaided in filters
        ]
    day = match.day
    in_time = match.course and match.course.places(ended_at)
    return [daily_board(match.format, day)] if day and in_time else []


def match_standing(board: Board, seat: Seat) -> Standing:
    assert seat.ended_at
    return Standing(
        board=board.key,
        points=seat.total,
        hinted=seat.hints > 0,
        holes=seat.match.length,
        since=seat.ended_at,
        match=seat.match,
    )


def points_lost(board: Board, seat: Seat) -> Iterator[Standing]:
    """For a round on a daily board, once every hole of it has been reviewed."""
    if board.measure is not Measure.DAILY:
        return
    counted = seat.scores.aggregate(lost=Sum("strokes_lost"), holes=Count("strokes_lost"))
    if counted["holes"] == seat.match.length:
        standing = match_standing(board._replace(measure=Measure.DAILY_LOST), seat)
        standing.points = _as_shown(round(counted["lost"], 6))
        yield standing


def form_boards(chosen: Format) -> tuple[Board, Board]:
    return Board(chosen, Measure.FORM), Board(chosen, Measure.FORM, unaided=True)


def form(golfer: Golfer, chosen: Format, since: datetime | None = None) -> Iterator[Standing]:
    """For a golfer who has Form already, pass its `since`, and older holes are not read."""
    seats = _ranked(golfer.pk).in_format(chosen)
    if not since and _finished_signed_in(seats)[:FORM_MATCHES].count() < FORM_MATCHES:
        return
    holes = HoleScore.objects.filter(seat__in=seats.in_play_or_ended_since(since or LONG_AGO), signed_in=True)
    latest = holes.order_by("-ended_at", "-pk").values_list("score", "hinted", "ended_at")[:FORM_HOLES]
    scores, hints, ends = zip(*latest, strict=True)
    (board, unaided), hinted = form_boards(chosen), any(hints)
    yield _average(board, scores, ends[-1], hinted)
    if not hinted:
        yield _average(unaided, scores, ends[-1])


def handicap(golfer: Golfer, game: str) -> Iterator[Standing]:
    history = handicap_history(Counted(golfer.pk, game), ranked=True)
    if (earned := history.handicap) and earned.settled:
        board, points = handicap_board(game), _as_shown(earned.points)
        yield Standing(board=board.key, points=points, holes=earned.holes, since=history.since)


def _as_shown(points: float) -> int:
    """To one decimal, so that scores which look equal share a rank."""
    return round(round(points, 1) * HUNDREDTHS)


def _ranked(golfer_id: int) -> SeatQuerySet:
    return Seat.objects.filter(golfer=golfer_id).where_kind(lambda kind: kind.ranks)


def _finished_signed_in(seats: SeatQuerySet) -> SeatQuerySet:
    return seats.filter(scores__hole__number=F("match__length"), scores__signed_in=True)


def _average(board: Board, points: Sequence[float], since: datetime, hinted: bool = False) -> Standing:
    """Rounded as it is shown, so that scores which look equal share a rank."""
    average = round(fsum(points) * HUNDREDTHS / len(points))
    return Standing(board=board.key, points=average, hinted=hinted, holes=len(points), since=since)
