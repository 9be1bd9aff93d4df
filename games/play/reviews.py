"""Reviews a finished hole, ready to be stored with it."""

import logging

from games.bots.review import EVALUATOR, review_hole, write_review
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
