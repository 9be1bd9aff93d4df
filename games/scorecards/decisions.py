"""The decisions of a finished hole, each with its verdict and the table as its seat saw it."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots.hints import describe, reason
from games.bots.review import EVALUATOR, HoleReview, Verdict, read_review
from games.engine.hole import Hole
from games.engine.record import positions
from games.engine.view import View, view
from games.play.models import StoredHole
from games.play.reviews import add_review


class Decision(NamedTuple):
    hole: int
    move: int  # both counted from 1
    view: View
    verdict: Verdict
    names: Sequence[str]

    @property
    def played(self) -> str:
        return describe(self.view, self.verdict.played)

    @property
    def better(self) -> str:
        return describe(self.view, self.verdict.best)

    @property
    def why(self) -> str:
        instead_of = self.verdict.played if self.verdict.lost else None
        return reason(self.view, self.verdict.best, self.names, instead_of)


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


def decisions(number: int, hole: Hole, review: HoleReview, names: Sequence[str]) -> list[Decision]:
    """Every seat's, in the order they were made."""
    faced = zip(positions(hole), review.verdicts, strict=False)
    return [
        Decision(number, move, view(position, position.seat), verdict, names)
        for move, (position, verdict) in enumerate(faced, start=1)
    ]


def _fits(review: HoleReview, hole: Hole) -> bool:
    return tuple(verdict.played for verdict in review.verdicts) == hole.moves
