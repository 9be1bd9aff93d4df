"""Storing a table as its match's next revision, with all that follows from it."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

from django.db import transaction
from django.utils import timezone

from games.bots.review import HoleReview
from games.engine.record import positions
from games.engine.results import result_among, rival_total
from games.engine.stored_table import write_table, write_table_hole
from games.engine.table import Table
from games.play.changes import standings_changed, table_changed
from games.play.models import HoleScore, Match, Seat, Status, UnfinishedHole, load_seats
from games.play.reviews import judge_holes_left_open, review_at, review_columns, score_columns
from games.play.signals import hole_scored, match_finished, turn_reached
from games.words.players import Sitter

# The columns of a seat that change only with its match's revision.
_WAITS = (
    "choices_revision",
    "waited_for_since",
    "grace_until",
    "stood_in",
    "timeouts",
    "handed_over",
    "invited",
)
_RESULTS = ("total", "rival_total", "status", "net_status", "ended_at")

_Judge = Callable[[int, tuple[int, ...]], dict[str, float | None]]  # given a seat and its hinted moves


class StaleTableError(Exception):
    """The match has moved on from the table that the player was looking at."""


def save_table(match: Match, table: Table, before: Table | None = None) -> None:
    """Raises StaleTableError if another save came first. A hole that has just ended is scored too."""
    ended = table.hole.over and not (before and before.hole is table.hole)
    review = review_at(match, table) if ended else None
    judge = _judge_ahead(match, table, review)
    reached = _note_waits(match, table, before) if match.kind.among_friends else []
    match.state, match.hole_number = write_table(table), table.number
    with transaction.atomic():
        save_next_revision(match, state=match.state, presses=match.presses, hole_number=match.hole_number)
        if match.kind.among_friends:
            save_waits(match)
        for seat in reached:
            turn_reached.send(Seat, seat=seat)
        if ended:
            leavers = match.leavers
            _store_totals(match, table)
            _store_hole(match, table, review, judge, leavers)
            standings_changed(match.course_id)
            if table.over and any(seat.member_id for seat in match.seating):
                match_finished.send(Match, match=match, scorecard=table.scorecard)
    for seat in match.seating if ended and match.kind.ranks else ():
        if seat.golfer_id:
            judge_holes_left_open(seat)


def save_next_revision(match: Match, **columns: object) -> None:
    """Call inside a transaction. Of any number of saves from one revision, exactly one finds its row."""
    unchanged = Match.objects.filter(pk=match.pk, revision=match.revision)
    if not unchanged.update(revision=match.revision + 1, **columns):
        raise StaleTableError
    match.revision += 1
    table_changed(match.pk, match.revision)


def save_waits(match: Match) -> None:
    """Call after `save_next_revision`, which proves that nobody else has changed these columns."""
    for seat in match.seating:
        if seat.has_person:
            _save_columns(seat, _WAITS)


def _save_columns(seat: Seat, columns: Sequence[str]) -> None:
    Seat.objects.filter(pk=seat.pk).update(**{column: getattr(seat, column) for column in columns})


def _note_waits(match: Match, table: Table, before: Table | None) -> list[Seat]:
    """Starts or stops each person's clock. Returns the seats that the table has begun to wait for."""
    reached = []
    for seat in match.seating:
        turn = table.turn_of(seat.number) if seat.sitter is Sitter.PERSON else None
        if before is None or turn != before.turn_of(seat.number):
            seat.choices_revision = match.revision + 1
            seat.waited_for_since, seat.grace_until = timezone.now() if turn else None, None
            reached += [seat] if turn else []
    return reached


def _store_totals(match: Match, table: Table) -> None:
    totals = table.totals
    seats = [seat for seat in match.seating if not seat.abandoned]  # a stand-in's scores are not theirs
    for seat in seats:
        seat.total, seat.rival_total = totals[seat.number], rival_total(totals, seat.number)
    if table.over:
        _decide(match, table)
    for seat in seats:
        _save_columns(seat, _RESULTS)


def _decide(match: Match, table: Table) -> None:
    totals, seats = table.totals, [seat for seat in match.seating if seat.playing]
    now = timezone.now()
    for seat in seats:
        seat.ended_at = now
        if seat.stood_in or seat.invited:  # and has not been back since
            own, stand_ins = _count_moves(seat, table)
            if own < stand_ins:
                seat.status = Status.GIVEN_UP if own else Status.UNPLAYED
    staying = match.stayers
    seats = [seat for seat in seats if seat.number in staying]
    for seat in seats:
        seat.status = result_among(staying, totals, seat.number).value
        seat.rival_total = rival_total(totals, seat.number, staying)
    for seat in seats if match.net else ():
        seat.net_status = result_among(staying, match.net_totals(totals), seat.number).value


def _count_moves(seat: Seat, table: Table) -> tuple[int, int]:
    """In the whole match: the person's own, and the stand-in's for them."""
    holes = [(hole.replay(), hole.stand_in_moves) for hole in seat.match.holes.all()]
    by_stand_in = Counter(
        move in marked
        for hole, marked in [*holes, (table.hole, table.stand_in_moves)]
        for move, position in enumerate(positions(hole)[:-1])
        if position.seat == seat.number
    )
    return by_stand_in[False], by_stand_in[True]


def _judge_ahead(match: Match, table: Table, review: HoleReview | None) -> _Judge:
    """Weighing a hint runs the net, so it is done before the lock. Only a hint given since is left."""

    @cache
    def judge(number: int, hinted: tuple[int, ...]) -> dict[str, float | None]:
        return score_columns(review, table.hole, number, hinted, table.stand_in_moves) if review else {}

    for seat in match.people if review else ():
        judge(seat.number, tuple(seat.hinted_moves(table.number)))
    return judge


def _store_hole(
    match: Match, table: Table, review: HoleReview | None, judge: _Judge, leavers: list[int]
) -> None:
    hole = match.holes.create(
        number=table.number, record=write_table_hole(table), leavers=leavers or None, **review_columns(review)
    )
    # Read afresh, since a hint or a sign-in does not change the revision.
    # Ordered by golfer, since the receiver of `hole_scored` locks each one.
    for seat in sorted(load_seats(match.code), key=lambda seat: seat.golfer_id or 0):
        if seat.has_person and seat.number not in leavers:
            UnfinishedHole.objects.filter(seat=seat).delete()
            hinted = seat.hinted_moves(table.number)
            score = HoleScore.objects.create(
                seat=seat,
                hole=hole,
                score=table.hole.scores[seat.number],
                hinted=seat.hinted_hole == table.number,
                hinted_moves=hinted or None,
                signed_in=seat.user_id is not None,
                ended_at=seat.ended_at or timezone.now(),
                **judge(seat.number, tuple(hinted)),
            )
            hole_scored.send(HoleScore, score=score)
