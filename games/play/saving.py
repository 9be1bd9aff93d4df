"""Storing a table as its match's next revision, with all that follows from it."""

from collections import Counter

from django.db import transaction
from django.db.models import Sum
from django.utils import timezone

from games.bots.review import HoleReview
from games.engine.record import positions
from games.play.changes import ring_standings
from games.play.models import HoleScore, Seat, Status, StoredMatch, UnfinishedHole
from games.play.outcomes import rival_total, status_among, stayers
from games.play.queries import load_seats, save_next_revision, save_results, save_waits
from games.play.reviews import review_columns, try_review
from games.play.signals import hole_scored, turn_reached
from games.play.state import Table, write_table, write_table_hole
from games.play.unfinished_holes import judge_holes_left_open


def save_table(match: StoredMatch, table: Table, before: Table | None = None) -> None:
    """Raises StaleTableError if another save came first. A hole that has just ended is scored too."""
    played = table.match
    ended = played.hole.over and not (before and before.match.hole is played.hole)
    review = try_review(played.hole, table.stand_in_moves, match.pk, played.number) if ended else None
    reached = _note_waits(match, table, before) if match.policy.among_friends else []
    match.state, match.hole_number = write_table(table), played.number
    if ended or match.policy.among_friends:
        with transaction.atomic():
            save_next_revision(match)
            if match.policy.among_friends:
                save_waits(match)
            for seat in reached:
                turn_reached.send(Seat, seat=seat)
            if ended:
                scoring = stayers(match)
                _store_totals(match, table)
                _store_hole(match, table, review, scoring)
                ring_standings(match.course_id)
    else:
        save_next_revision(match)  # all or nothing by itself, and quicker with no transaction around it
    for seat in match.seating if ended and match.policy.ranks else ():
        if seat.golfer_id:
            judge_holes_left_open(seat)


def _note_waits(match: StoredMatch, table: Table, before: Table | None) -> list[Seat]:
    """Starts or stops each person's clock. Returns the seats that the table has begun to wait for."""
    reached = []
    for seat in match.seating:
        turn = None if seat.computer else table.turn_of(seat.number)
        if before is None or turn != before.turn_of(seat.number):
            seat.choices_revision = match.revision + 1
            seat.waited_for_since, seat.grace_until = timezone.now() if turn else None, None
            reached += [seat] if turn else []
    return reached


def _store_totals(match: StoredMatch, table: Table) -> None:
    totals = table.match.totals
    seats = [seat for seat in match.seating if not seat.abandoned]  # a stand-in's scores are not theirs
    for seat in seats:
        seat.total, seat.rival_total = totals[seat.number], rival_total(totals, seat.number)
    if table.match.over:
        _decide(match, table)
    save_results(seats)


def _decide(match: StoredMatch, table: Table) -> None:
    totals, seats = table.match.totals, [seat for seat in match.seating if seat.playing]
    now = timezone.now()
    for seat in seats:
        seat.ended_at = now
        if seat.stood_in or seat.invited:  # and has not been back since
            own, stand_ins = _count_moves(seat, table)
            if own < stand_ins:
                seat.status = Status.GIVEN_UP if own else Status.UNPLAYED
    staying = stayers(match)
    seats = [seat for seat in seats if seat.number in staying]
    for seat in seats:
        seat.status = status_among(staying, totals, seat.number)
        seat.rival_total = rival_total(totals, seat.number, staying)
    for seat in seats if match.net else ():
        seat.net_status = status_among(staying, match.net_totals(totals), seat.number)


def _count_moves(seat: Seat, table: Table) -> tuple[int, int]:
    """In the whole match: the person's own, and the stand-in's for them."""
    holes = [(hole.replay(), hole.stand_in_moves) for hole in seat.match.holes.all()]
    by_stand_in = Counter(
        move in marked
        for hole, marked in [*holes, (table.match.hole, table.stand_in_moves)]
        for move, position in enumerate(positions(hole)[:-1])
        if position.seat == seat.number
    )
    return by_stand_in[False], by_stand_in[True]


def _store_hole(match: StoredMatch, table: Table, review: HoleReview | None, scoring: list[int]) -> None:
    played = table.match
    hole = match.holes.create(number=played.number, record=write_table_hole(table), **review_columns(review))
    # Read afresh, since a hint or a sign-in does not change the revision.
    # Ordered by golfer, since the receiver of `hole_scored` locks each one.
    for seat in sorted(load_seats(match.code), key=lambda seat: seat.golfer_id or 0):
        if seat.golfer_id and seat.number in scoring:
            UnfinishedHole.objects.filter(seat=seat).delete()
            hinted = seat.hinted_hole == played.number
            score = HoleScore.objects.create(
                seat=seat,
                hole=hole,
                score=played.hole.scores[seat.number],
                hinted=hinted,
                hints=seat.hints - seat.scores.aggregate(n=Sum("hints", default=0))["n"] if hinted else None,
                signed_in=seat.user_id is not None,
                ended_at=seat.ended_at or timezone.now(),
                strokes_lost=review.strokes_lost(seat.number) if review else None,
            )
            hole_scored.send(HoleScore, score=score)
