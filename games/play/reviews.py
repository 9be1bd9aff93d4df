"""What each person's choices cost: in a finished hole, and in one that they gave up or left open."""

import logging
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.bots.own_play import own_play
from games.bots.review import EVALUATOR, HoleReview, read_review, review_hole, write_review
from games.engine.hole import Hole
from games.engine.moves import Source
from games.engine.presses import PUT_BACK, press
from games.engine.results import MatchScore
from games.engine.stored_table import write_table_hole
from games.engine.table import Table
from games.play.locks import lock_match
from games.play.models import DamagedMatchError, FinishedHole, Match, Seat, UnfinishedHole
from games.play.signals import hole_left

MOST_LEFT_OPEN = 20  # holes judged at once, so that no press takes long

logger = logging.getLogger(__name__)


def try_review(
    hole: Hole, score: MatchScore | None, stand_in_moves: Collection[int], match_id: int
) -> HoleReview | None:
    """Nobody is charged for a stand-in's moves. A failure is only logged, so that it never costs a move."""
    try:
        return review_hole(hole, score).excusing(stand_in_moves)
    except Exception:
        logger.exception("A hole of match %s was not reviewed", match_id)
        return None


def review_at(match: Match, table: Table) -> HoleReview | None:
    """Of the hole in play, or the one that has just ended."""
    return try_review(
        table.hole, match.score_after(table.earlier, match.leavers), table.stand_in_moves, match.pk
    )


def review_columns(review: HoleReview | None) -> dict[str, Any]:
    return {"review": write_review(review), "evaluator": EVALUATOR} if review else {}


def loss_columns(
    review: HoleReview, hole: Hole, seat: int, hinted_moves: Collection[int], stand_in_moves: Collection[int]
) -> dict[str, float]:
    """What a handicap is counted from."""
    columns = {"strokes_lost": review.strokes_lost(seat)}
    if hinted_moves or stand_in_moves or not hole.over:
        try:
            columns |= own_play(hole, seat, hinted_moves, stand_in_moves)._asdict()
        except Exception:  # as for a review, it must not cost a move
            logger.exception("A hole's own play was not weighed")
    return columns


def score_columns(
    review: HoleReview, hole: Hole, seat: int, hinted_moves: Collection[int], stand_in_moves: Collection[int]
) -> dict[str, float | None]:
    """A stand-in's mistakes are charged to nobody, and so would pass for luck."""
    luck = None if stand_in_moves else round(review.breakdown(seat, hole.scores).luck, 2)
    return {"luck": luck, **loss_columns(review, hole, seat, hinted_moves, stand_in_moves)}


def readable_review(written: object) -> HoleReview | None:
    """A review that is missing or damaged is no reason for a page to fail."""
    try:
        return read_review(written) if isinstance(written, dict) else None
    except (LookupError, TypeError, ValueError):
        return None


def review_of(stored: FinishedHole, score: MatchScore | None) -> HoleReview | None:
    """Today's verdicts if they can be had, or else the stored ones. Timed work saves fresh ones."""
    kept, moves = (
        readable_review(stored.review),
        isinstance(stored.record, dict) and stored.record.get("moves"),
    )
    if kept and [str(verdict.played) for verdict in kept.verdicts] != moves:
        kept = None
    if kept and stored.evaluator == EVALUATOR:
        return kept
    return (
        _afresh(stored.match.code, stored.match_id, stored.replay(), score, tuple(stored.stand_in_moves))
        or kept
    )


@lru_cache(maxsize=64)  # the analysis board asks for each hole of its match at every step
def _afresh(
    code: str, match_id: int, hole: Hole, score: MatchScore | None, stand_in_moves: tuple[int, ...]
) -> HoleReview | None:
    """`code` is only for the cache, since an id can be given out again after a restore."""
    return try_review(hole, score, stand_in_moves, match_id)


def judge_unfinished_hole(seat: Seat) -> None:
    """Stores what the person's choices have cost so far, so that leaving hides no mistake.

    Lock the match first.
    """
    try:
        table = _without_a_take(seat.match.table())
    except DamagedMatchError:
        return
    judged = {
        "number": table.number,
        "record": write_table_hole(table),
        "leavers": seat.match.leavers or None,
        "revision": seat.match.revision,
        "left_at": timezone.now(),
        "signed_in": bool(seat.golfer and seat.golfer.user_id),
        "strokes_lost": 0,
        "dodged": 0,
        "evaluator": EVALUATOR if table.hole.over else "",
    }
    if not table.hole.over and (review := review_at(seat.match, table)):
        aided = seat.hinted_moves(table.number), table.stand_in_moves
        judged |= {"evaluator": EVALUATOR, **loss_columns(review, table.hole, seat.number, *aided)}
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
