"""Values every decision of a finished hole, from what its player could see at the time."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import starmap
from statistics import fmean
from typing import Any, NamedTuple

from games.bots.habits import Habit, habit
from games.bots.levels import on_offer
from games.bots.pro.net import fingerprint
from games.bots.pro.values import NOISE, Values, best_move, move_values_in_batch
from games.engine.hole import Hole
from games.engine.moves import Move, parse_move
from games.engine.record import positions
from games.engine.view import View, view

__all__ = [
    "EVALUATOR",
    "NOISE",
    "Account",
    "Breakdown",
    "Habit",
    "HoleReview",
    "Verdict",
    "read_review",
    "review_hole",
    "strokes_lost",
    "write_review",
]

METHOD = 1  # raise this when the same weights would give other verdicts
EVALUATOR = f"{METHOD}-{fingerprint()}"


class Verdict(NamedTuple):
    """Values are in points of margin: the other seats' mean score for the hole, less this seat's."""

    seat: int
    played: Move
    best: Move
    lost: float
    expected: float  # with the best move
    habit: Habit | None  # only for a mistake

    @property
    def is_mistake(self) -> bool:
        return self.lost > NOISE


class Breakdown(NamedTuple):
    """How a seat's margin came about: margin = luck - own + opponents."""

    margin: float
    own: float  # points lost
    opponents: float  # the mean of theirs
    luck: float


Account = Breakdown  # its name in release 1.0


class HoleReview(NamedTuple):
    verdicts: tuple[Verdict, ...]  # one for each move of the hole

    def strokes_lost(self, seat: int) -> float:
        return sum(verdict.lost for verdict in self.verdicts if verdict.seat == seat)

    def breakdown(self, seat: int, scores: Sequence[int]) -> Breakdown:
        others = [other for other in range(len(scores)) if other != seat]
        margin = fmean(scores[other] for other in others) - scores[seat]
        own, opponents = self.strokes_lost(seat), fmean(map(self.strokes_lost, others))
        return Breakdown(margin, own, opponents, luck=margin + own - opponents)

    def account(self, seat: int, scores: Sequence[int]) -> Breakdown:
        """The name of `breakdown` in release 1.0."""
        return self.breakdown(seat, scores)


def review_hole(hole: Hole) -> HoleReview:
    return HoleReview(tuple(starmap(_verdict, _decisions(hole))))


def strokes_lost(hole: Hole) -> list[float]:
    """By seat, as the review counts them. It is far quicker, since it does not name each mistake."""
    lost = [0.0] * hole.seats
    for seen, played, values in _decisions(hole):
        lost[seen.seat] += _loss(values, best_move(values), played)
    return lost


def write_review(review: HoleReview) -> dict[str, Any]:
    return {
        "verdicts": [
            [seat, str(played), expected, *([str(best), lost, kind and kind.value] if lost else [])]
            for seat, played, best, lost, expected, kind in review.verdicts
        ]
    }


def read_review(written: Mapping[str, Any]) -> HoleReview:
    verdicts = []
    for seat, played, expected, *better in written["verdicts"]:
        best, lost, kind = better or (played, 0.0, None)
        verdicts.append(
            Verdict(seat, parse_move(played), parse_move(best), lost, expected, kind and Habit(kind))
        )
    return HoleReview(tuple(verdicts))


def _decisions(hole: Hole) -> Iterator[tuple[View, Move, Values]]:
    views = [view(position, position.seat) for position in positions(hole)[:-1]]
    for seen, played, values in zip(views, hole.moves, move_values_in_batch(views), strict=True):
        # In a very long hole, nobody is charged for missing a move that the table no longer offered.
        offered = {played, *on_offer(seen).legal}
        yield seen, played, {move: value for move, value in values.items() if move in offered}


def _loss(values: Values, best: Move, played: Move) -> float:
    return max(0.0, round(values[best] - values[played], 2))


def _verdict(seen: View, played: Move, values: Values) -> Verdict:
    best = best_move(values)
    lost = _loss(values, best, played)
    kind = habit(seen, played, best) if lost > NOISE else None
    return Verdict(seen.seat, played, best if lost else played, lost, round(values[best], 2), kind)
