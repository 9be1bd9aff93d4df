"""Values every decision of a finished hole, from what its player could see at the time."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import StrEnum
from statistics import fmean
from types import MappingProxyType
from typing import Any, NamedTuple

from games.bots.habits import Habit, habit
from games.bots.pro.net import fingerprint
from games.bots.pro.values import (
    NOISE,
    Forecast,
    Values,
    best_move,
    by_move,
    forecasts_in_batch,
    margins_after,
)
from games.engine.hole import Hole
from games.engine.moves import Move, parse_move
from games.engine.record import positions
from games.engine.view import View, view

METHOD = 2  # raise this when the same weights would give other verdicts
EVALUATOR = f"{METHOD}-{fingerprint()}"
BLUNDER = 3.0  # points lost, from which a mistake is one

# By the index of a move, what it did to each seat's expected margin.
SeatEffects = Mapping[int, Sequence[float]]
_NO_EFFECTS: SeatEffects = MappingProxyType({})


class Grade(StrEnum):
    """How bad a mistake is. The value is its CSS class."""

    MISTAKE = "mistake"
    BLUNDER = "blunder"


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

    @property
    def grade(self) -> Grade | None:
        return grade(self.lost)


class Breakdown(NamedTuple):
    """How a seat's margin came about: margin = luck - own + opponents."""

    margin: float
    own: float  # points lost
    opponents: float  # what their choices gave this seat
    luck: float


class HoleReview(NamedTuple):
    verdicts: tuple[Verdict, ...]  # one for each move of the hole
    effects: SeatEffects = _NO_EFFECTS  # a move that has none gave each other seat an equal share of its loss

    def excusing(self, moves: Collection[int]) -> "HoleReview":
        """With nothing lost by those moves, counted from 0."""
        verdicts = tuple(
            verdict._replace(best=verdict.played, lost=0.0, habit=None) if move in moves else verdict
            for move, verdict in enumerate(self.verdicts)
        )
        return HoleReview(verdicts, {move: each for move, each in self.effects.items() if move not in moves})

    def strokes_lost(self, seat: int) -> float:
        return sum(verdict.lost for verdict in self.verdicts if verdict.seat == seat)

    def breakdown(self, seat: int, scores: Sequence[int]) -> Breakdown:
        others = [other for other in range(len(scores)) if other != seat]
        margin = fmean(scores[other] for other in others) - scores[seat]
        own = self.strokes_lost(seat)
        opponents = sum(
            self.effects[move][seat] if move in self.effects else verdict.lost / len(others)
            for move, verdict in enumerate(self.verdicts)
            if verdict.seat != seat
        )
        return Breakdown(margin, own, opponents, luck=margin + own - opponents)


def review_hole(hole: Hole) -> HoleReview:
    """Of a hole that is not over, it judges the moves so far."""
    verdicts, effects = [], {}
    for move, (seen, played, forecast) in enumerate(_decisions(hole)):
        verdicts.append(verdict := _verdict(seen, played, values_on_offer(seen, played, forecast)))
        if verdict.lost and hole.seats > 2:
            effects[move] = _effects(seen, verdict, forecast)
    return HoleReview(tuple(verdicts), effects)


def strokes_lost(hole: Hole, excusing: Collection[int] = ()) -> list[float]:
    """By seat, as the review counts them. It is far quicker, since it does not name each mistake."""
    lost = [0.0] * hole.seats
    for move, (seen, played, forecast) in enumerate(_decisions(hole)):
        if move not in excusing:
            values = values_on_offer(seen, played, forecast)
            lost[seen.seat] += _loss(values, best_move(values), played)
    return lost


def grade(lost: float) -> Grade | None:
    """A move that is too close to the best to call has none."""
    return Grade.BLUNDER if lost >= BLUNDER else Grade.MISTAKE if lost > NOISE else None


def values_on_offer(seen: View, played: Move, forecast: Forecast) -> Values:
    """In a very long hole, nobody is charged for missing a move that the table no longer offered."""
    offered = seen.on_offer().legal
    values = by_move(seen, forecast)
    if offered is seen.legal:
        return values
    return {move: value for move, value in values.items() if move == played or move in offered}


def write_review(review: HoleReview) -> dict[str, Any]:
    verdicts = [
        [seat, str(played), expected, *([str(best), lost, kind and kind.value] if lost else [])]
        for seat, played, best, lost, expected, kind in review.verdicts
    ]
    effects = [[move, *by_seat] for move, by_seat in review.effects.items()]
    return {"verdicts": verdicts} | ({"effects": effects} if effects else {})


def read_review(written: Mapping[str, Any]) -> HoleReview:
    verdicts = []
    for seat, played, expected, *better in written["verdicts"]:
        best, lost, kind = better or (played, 0.0, None)
        verdicts.append(
            Verdict(seat, parse_move(played), parse_move(best), lost, expected, kind and Habit(kind))
        )
    return HoleReview(tuple(verdicts), {move: by_seat for move, *by_seat in written.get("effects", ())})


def _decisions(hole: Hole) -> Iterator[tuple[View, Move, Forecast]]:
    views = [view(position, position.seat) for position in positions(hole)[:-1]]
    return zip(views, hole.moves, forecasts_in_batch(views), strict=True)


def _effects(seen: View, verdict: Verdict, forecast: Forecast) -> list[float]:
    change = margins_after(seen, forecast, verdict.played) - margins_after(seen, forecast, verdict.best)
    # Margins add up to nothing and the net's only nearly do, so the other seats share what is left over.
    change -= change.sum() / (len(change) - 1)
    # The more seats there are, the less the net knows which gains. Pro picks its moves by those same
    # estimates, so their errors do not average out, and they are blended with an equal share.
    trust = 1 / (len(change) - 2)
    change = trust * change + (1 - trust) * verdict.lost / (len(change) - 1)
    change[seen.seat] = -verdict.lost
    return [round(points, 2) for points in change.tolist()]


def _loss(values: Values, best: Move, played: Move) -> float:
    return max(0.0, round(values[best] - values[played], 2))


def _verdict(seen: View, played: Move, values: Values) -> Verdict:
    best = best_move(values)
    lost = _loss(values, best, played)
    kind = habit(seen, played, best) if lost > NOISE else None
    return Verdict(seen.seat, played, best if lost else played, lost, round(values[best], 2), kind)
