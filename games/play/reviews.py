"""The review that is stored with a finished hole."""

import logging

from games.bots.review import EVALUATOR, HoleReview, read_review, review_hole, write_review
from games.engine.hole import Hole
from games.play.models import StoredHole
from games.play.table import PLAYER

logger = logging.getLogger(__name__)


def add_review(stored: StoredHole, hole: Hole) -> None:
    """Fill in the review without saving. A failure leaves it empty, so that it never costs a move."""
    try:
        review = review_hole(hole)
        reviewed = write_review(review), EVALUATOR, review.strokes_lost(PLAYER)
    except Exception:
        logger.exception("Hole %s of match %s was not reviewed", stored.number, stored.match_id)
    else:
        stored.review, stored.evaluator, stored.strokes_lost = reviewed


def readable_review(written: object) -> HoleReview | None:
    """A review that is missing or damaged is no reason for a page to fail."""
    try:
        return read_review(written) if isinstance(written, dict) else None
    except (LookupError, TypeError, ValueError):
        return None


def review_of(stored: StoredHole, hole: Hole) -> HoleReview | None:
    """Today's verdicts if they can be had, or else the stored ones.

    Fresh ones are not saved, because the standings were counted from those stored.
    """
    review = readable_review(stored.review)
    if review and stored.evaluator == EVALUATOR and _fits(review, hole):
        return review
    add_review(stored, hole)
    review = readable_review(stored.review)
    return review if review and _fits(review, hole) else None


def _fits(review: HoleReview, hole: Hole) -> bool:
    return tuple(verdict.played for verdict in review.verdicts) == hole.moves
