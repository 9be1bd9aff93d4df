"""Holes that a person has given up or left open, which must not hide mistakes from the handicap."""

from contextlib import suppress

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from games.bots.review import EVALUATOR
from games.engine.hole import Source
from games.play.locks import lock_match
from games.play.models import DamagedMatchError, Seat, StoredMatch, UnfinishedHole
from games.play.prepared import prepared
from games.play.presses import PUT_BACK, press
from games.play.reviews import try_review
from games.play.signals import hole_left
from games.play.state import Table, write_table_hole

MOST_AT_ONCE = 20  # so that no press takes long


def judge_unfinished_hole(seat: Seat) -> None:
    """Stores what the person's choices have cost in the hole in play. Lock the match first."""
    try:
        table = _without_a_take(seat.match.table())
    except DamagedMatchError:
        return
    played = table.match
    review = (
        None
        if played.hole.over
        else try_review(played.hole, table.stand_in_moves, seat.match_id, played.number)
    )
    judged = {
        "number": played.number,
        "record": write_table_hole(table),
        "revision": seat.match.revision,
        "left_at": timezone.now(),
        "signed_in": bool(seat.golfer and seat.golfer.user_id),
        "decisions": sum(verdict.seat == seat.number for verdict in review.verdicts) if review else 0,
        "strokes_lost": review.strokes_lost(seat.number) if review else 0,
        "evaluator": EVALUATOR if review else "",
    }
    UnfinishedHole.objects.update_or_create(seat=seat, defaults=judged)
    hole_left.send(Seat, seat=seat)


def judge_holes_left_open(playing_on: Seat) -> None:
    """In the golfer's other matches against the computer, if they have moved on since last time."""
    for match_id, number in _left_open(playing_on.golfer_id, playing_on.pk):
        with suppress(StoredMatch.DoesNotExist), transaction.atomic():  # it may be deleted meanwhile
            if (seat := lock_match(match_id).seating[number]).playing:
                judge_unfinished_hole(seat)


@prepared
def _left_open(golfer_id: int | None, seat_id: int) -> "QuerySet[Seat, tuple[int, int]]":
    others = Seat.objects.filter(golfer=golfer_id).playing().exclude(pk=seat_id)
    begun = others.where_policy(lambda policy: policy.ranks).filter(match__revision__gt=0)
    moved_on = begun.exclude(unfinished_hole__revision=F("match__revision"))
    return moved_on.order_by("-pk").values_list("match", "number")[:MOST_AT_ONCE]


def _without_a_take(table: Table) -> Table:
    """A card that could still be put back is no decision yet."""
    hole = table.match.hole
    return press(table, hole.seat, PUT_BACK) if hole.source is Source.DISCARD else table
