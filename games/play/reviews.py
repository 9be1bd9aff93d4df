"""The review that is stored with a finished hole."""

import logging
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any

from django.db import transaction

from games.bots.review import EVALUATOR, HoleReview, read_review, review_hole, write_review
from games.engine.hole import Hole
from games.play.models import FinishedHole, HoleScore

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
