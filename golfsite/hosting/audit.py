"""Checks what is stored for a match against a replay of its record."""

from collections.abc import Sequence

from games.bots.review import EVALUATOR, strokes_lost
from games.engine.hole import Hole
from games.engine.results import MatchScore, add_up, result_among, rival_total
from games.engine.table import Table
from games.play.models import DamagedMatchError, FinishedHole, HoleScore, Match, Seat, UnfinishedHole
from games.play.reviews import readable_review
from games.words.players import Sitter

ROUNDING = 0.05  # another processor may round a few of a hole's moves the other way


def find_fault(match: Match) -> str | None:
    """Its rows are read one after another, so a fault is checked again if the match has moved on since."""
    while fault := _fault(match):
        latest = Match.objects.filter(pk=match.pk).first()
        if latest is None:
            return None
        if latest.revision == match.revision:
            return fault  # it has not moved on, so the fault is real
        match = latest
    return None


def _fault(match: Match) -> str | None:
    if not match.dealt:
        return None
    try:
        played = match.table()
        holes = {stored: stored.replay() for stored in match.holes.all()}
    except DamagedMatchError:
        return "its moves do not replay"
    if tuple(hole.scores for hole in holes.values()) != played.scorecard:
        return "its finished holes differ from its scorecard"
    if match.course and any(hole.deck != match.deck_for(stored.number) for stored, hole in holes.items()):
        return "a hole was not dealt from its course"
    if [seat.number for seat in match.seating] != list(range(match.seat_count)):
        return "it lacks a seat"
    faults = (_seat_fault(seat, played, list(holes.items())) for seat in match.seating)
    return next(filter(None, faults), None)


def _seat_fault(seat: Seat, played: Table, holes: Sequence[tuple[FinishedHole, Hole]]) -> str | None:
    scores, totals = {score.hole_id: score for score in seat.scores.all()}, played.totals
    for stored, hole in holes:
        score = scores.get(stored.pk)
        if score is None and (seat.golfer_id is None or _may_have_left_early(seat)):
            continue
        if score is None or score.score != hole.scores[seat.number]:
            return "a hole's score differs from its record"
        before = stored.match_score(seat.match, played.scorecard)
        if not _strokes_lost_is_right(score, seat.number, stored, hole, before):
            return "a hole's strokes_lost differs from its review"
    if (seat.total, seat.rival_total) not in _possible_totals(seat, played):
        return "its totals differ from its record"
    staying = seat.match.stayers
    expected = result_among(staying, totals, seat.number) if played.over else None
    if not seat.abandoned and (seat.status if seat.finished else None) != expected:
        return "its result differs from its record"
    net = result_among(staying, seat.match.net_totals(totals), seat.number)
    if seat.net_status != (net if seat.match.net and seat.finished else ""):
        return "its net result differs from its record"
    unfinished = UnfinishedHole.objects.filter(seat=seat) if seat.golfer_id else ()
    if not all(_is_judged_right(stored, played) for stored in unfinished):
        return "the strokes_lost of its unfinished hole differs from its record"
    return None


def _is_judged_right(stored: UnfinishedHole, played: Table) -> bool:
    if stored.evaluator != EVALUATOR:
        return True
    try:
        hole = stored.replay()
    except DamagedMatchError:
        return False
    before = stored.match_score(stored.seat.match, played.scorecard)
    lost = 0 if hole.over else strokes_lost(hole, before, stored.stand_in_moves)[stored.seat.number]
    return abs(stored.strokes_lost - lost) <= ROUNDING


def _may_have_left_early(seat: Seat) -> bool:
    """Whether a person gave it up at a match that another person could play on."""
    people = [each for each in seat.match.seating if each.sitter is not Sitter.COMPUTER]
    return seat.abandoned and seat in people and len(people) > 1


def _possible_totals(seat: Seat, played: Table) -> list[tuple[int, int]]:
    """Its own and its rival's. A seat that left early keeps those of an earlier hole."""
    earlier = range(len(played.scorecard) if _may_have_left_early(seat) else 0)
    totals = [played.totals, *(add_up(played.scorecard[:holes], played.hole.seats) for holes in earlier)]
    staying = seat.match.stayers if seat.finished else ()
    return [(each[seat.number], rival_total(each, seat.number, staying)) for each in totals]


def _strokes_lost_is_right(
    score: HoleScore, seat: int, stored: FinishedHole, hole: Hole, before: MatchScore | None
) -> bool:
    """Today's Pro judges the hole again. An earlier Pro's verdicts can only be added up."""
    review, lost = readable_review(stored.review), score.strokes_lost
    if lost is None:
        return review is None and not stored.evaluator
    if review and abs(lost - review.strokes_lost(seat)) > 0.001:
        return False
    if stored.evaluator != EVALUATOR:
        return True
    return abs(lost - strokes_lost(hole, before, stored.stand_in_moves)[seat]) <= ROUNDING
