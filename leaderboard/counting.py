"""Works out the standings that matches and holes have earned. Nothing is saved here."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from math import fsum

from django.db.models import F, QuerySet

from games.bots.review import EVALUATOR
from games.play.formats import Format
from games.play.models import FINISHED, Golfer, Kind, StoredHole, StoredMatch
from leaderboard.boards import (
    FORM_HOLES,
    FORM_MATCHES,
    HUNDREDTHS,
    SKILL_HOLES,
    Board,
    Measure,
    daily_board,
    month_of,
)
from leaderboard.models import Standing


def all_standings(golfer: Golfer) -> Iterator[Standing]:
    yield from best_matches(golfer.matches.all())
    ordinary = golfer.matches.filter(kind=Kind.ORDINARY, length__gt=1)
    for terms in ordinary.values_list(*Format._fields).distinct():
        yield from averages(golfer, Format(*terms))


def best_matches(matches: QuerySet[StoredMatch]) -> Iterable[Standing]:
    """The lowest of one golfer's `matches` on each board. Of equal totals, the first to be made."""
    finished = matches.filter(status__in=FINISHED, length__gt=1, spare=False).order_by("total", "ended_at")
    best: dict[Board, Standing] = {}
    for match in finished.select_related("course").defer("state", "course__decks"):
        assert match.ended_at
        for board in _boards_entered(match, match.ended_at):
            if board not in best:
                best[board] = Standing(
                    board=board.key,
                    strokes=match.total,
                    hinted=match.hints > 0,
                    holes=match.length,
                    since=match.ended_at,
                    match=match,
                )
    return best.values()


def average_boards(chosen: Format) -> tuple[Board, Board, Board]:
    form = Board(chosen, Measure.FORM)
    return form, form._replace(unaided=True), Board(chosen, Measure.SKILL)


def averages(golfer: Golfer, chosen: Format, since: datetime | None = None) -> Iterator[Standing]:
    """Form and Skill. A golfer who has Form already gives its `since`, which spares reading older holes."""
    matches = golfer.matches.filter(kind=Kind.ORDINARY, **chosen._asdict())
    if since:
        matches = matches.exclude(ended_at__lt=since)
    elif (
        matches.filter(holes__number=F("length"), holes__signed_in=True)[:FORM_MATCHES].count() < FORM_MATCHES
    ):
        return
    signed_in = StoredHole.objects.filter(match__in=matches, signed_in=True).order_by("-ended_at", "-pk")
    columns = signed_in.values_list("score", "hinted", "ended_at", "evaluator", "strokes_lost", named=True)
    holes = list(columns[:FORM_HOLES])
    scores, earliest = [hole.score for hole in holes], holes[-1].ended_at
    unhinted = [hole for hole in holes if not hole.hinted]
    lost = [hole.strokes_lost or 0 for hole in unhinted if hole.evaluator == EVALUATOR]

    form, unaided_form, skill = average_boards(chosen)
    hinted = len(unhinted) < len(holes)
    yield _average(form, scores, earliest, hinted)
    if not hinted:
        yield _average(unaided_form, scores, earliest)
    if len(lost) >= SKILL_HOLES:
        yield _average(skill, lost, earliest)


def _boards_entered(match: StoredMatch, ended_at: datetime) -> list[Board]:
    if match.kind == Kind.ORDINARY:
        filters = (False,) if match.hints else (False, True)
        periods = ("", month_of(ended_at))
        return [
            Board(match.format, Measure.BEST, period, unaided) for period in periods for unaided in filters
        ]
    if match.kind == Kind.DAILY and match.course and match.course.day == ended_at.date():
        return [daily_board(match.format, ended_at.date())]
    return []


def _average(board: Board, strokes: Sequence[float], since: datetime, hinted: bool = False) -> Standing:
    """Rounded as it is shown, so that scores which look equal share a rank."""
    average = round(fsum(strokes) * HUNDREDTHS / len(strokes))
    return Standing(board=board.key, strokes=average, hinted=hinted, holes=len(strokes), since=since)
