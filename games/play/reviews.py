"""What each person's choices cost: in a finished hole, and in one that they gave up or left open."""

import logging
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.bots.review import EVALUATOR, HoleReview, read_review, review_hole, write_review
from games.engine.hole import Hole
from games.engine.moves import Source
from games.engine.presses import PUT_BACK, press
from games.engine.stored_table import write_table_hole
from games.engine.table import Table
from games.play.locks import lock_match
from games.play.models import DamagedMatchError, FinishedHole, HoleScore, Match, Seat, UnfinishedHole
from games.play.signals import hole_left

MOST_LEFT_OPEN = 20  # holes judged at once, so that no press takes long

logger = logging.getLogger(__name__)


def review_of_people(hole: Hole, stand_in_moves: Collection[int]) -> HoleReview:
    """Nobody is charged for what a stand-in played."""
    return review_hole(hole).excusing(stand_in_moves)


def try_review(hole: Hole, stand_in_moves: Collection[int], match_id: int, number: int) -> HoleReview | None:
    """A failure is only logged, so that it never costs a move."""
    try:
        return review_of_people(hole, stand_in_moves)
    except Exception:
        logger.exception("Hole %s of match %s was not reviewed", number, match_id)
        return None


def review_columns(review: HoleReview | None) -> dict[str, Any]:
    return {"review": write_review(review), "evaluator": EVALUATOR} if review else {}


@transaction.atomic
def replace_reviews(reviews: Mapping[int, HoleReview]) -> None:
    """Takes them by the holes' ids. The standings must be rebuilt afterwards."""
    holes = [FinishedHole(pk=pk, **review_columns(review)) for pk, review in reviews.items()]
    FinishedHole.objects.bulk_update(holes, ["review", "evaluator"])
    scores = list(HoleScore.objects.filter(hole__in=reviews).select_related("seat"))
    for score in scores:
        score.strokes_lost = reviews[score.hole_id].strokes_lost(score.seat.number)
    HoleScore.objects.bulk_update(scores, ["strokes_lost"])


def readable_review(written: object) -> HoleReview | None:
    """A review that is missing or damaged is no reason for a page to fail."""
    try:
        return read_review(written) if isinstance(written, dict) else None
    except (LookupError, TypeError, ValueError):
        return None


def review_of(stored: FinishedHole) -> HoleReview | None:
    """Today's verdicts if they can be had, or else the stored ones.

    Fresh ones are not saved, because the standings were counted from those stored.
    """
    kept, moves = (
        readable_review(stored.review),
        isinstance(stored.record, dict) and stored.record.get("moves"),
    )
    if kept and [str(verdict.played) for verdict in kept.verdicts] != moves:
        kept = None
    if kept and stored.evaluator == EVALUATOR:
        return kept
    hole = stored.replay()
    return (
        _afresh(stored.match.code, stored.match_id, stored.number, hole, tuple(stored.stand_in_moves)) or kept
    )


@lru_cache(maxsize=64)  # the analysis board asks for each hole of its match at every step
def _afresh(
    code: str, match_id: int, number: int, hole: Hole, stand_in_moves: tuple[int, ...]
) -> HoleReview | None:
    """`code` is only for the cache, since an id can be given out again after a restore."""
    return try_review(hole, stand_in_moves, match_id, number)


def judge_unfinished_hole(seat: Seat) -> None:
    """Stores what the person's choices have cost so far, so that leaving hides no mistake.

    Lock the match first.
    """
    try:
        table = _without_a_take(seat.match.table())
    except DamagedMatchError:
        return
    review = (
        None if table.hole.over else try_review(table.hole, table.stand_in_moves, seat.match_id, table.number)
    )
    judged = {
        "number": table.number,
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
    others = Seat.objects.filter(golfer=playing_on.golfer_id).playing().exclude(pk=playing_on.pk)
    begun = others.where_kind(lambda kind: kind.ranks).filter(match__revision__gt=0)
    moved_on = begun.exclude(unfinished_hole__revision=F("match__revision")).order_by("-pk")
    for match_id, number in moved_on.values_list("match", "number")[:MOST_LEFT_OPEN]:
        with suppress(Match.DoesNotExist), transaction.atomic():  # it may be deleted meanwhile
            if (seat := lock_match(match_id).seating[number]).playing:
                judge_unfinished_hole(seat)


def _without_a_take(table: Table) -> Table:
    """A card that could still be put back is no decision yet."""
    hole = table.hole
    return press(table, hole.seat, PUT_BACK) if hole.source is Source.DISCARD else table
