"""Values every decision of a finished hole, from what its player could see at the time."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import StrEnum
from statistics import fmean
from types import MappingProxyType
from typing import Any, NamedTuple

from games.bots.habits import Habit, habit
from games.bots.pro.net import fingerprint
from games.bots.pro.values import NOISE, Forecast, forecasts_in_batch, margins_after
from games.bots.weighing import Weighed, weigh_by
from games.engine.hole import Hole
from games.engine.moves import Move, parse_move
from games.engine.record import Record, positions
from games.engine.results import MatchScore, add_up
from games.engine.view import View, view

METHOD = 3  # raise this when the same weights would give other verdicts
EVALUATOR = f"{METHOD}-{fingerprint()}"
BLUNDER = 3.0  # points lost, from which a mistake is one
WHOLE_MATCH = 30  # points, that throwing a certain win away is as bad as losing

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
    best: Move  # for the score, unless nothing was lost
    lost: float
    expected: float  # with the best move
    habit: Habit | None  # only for a mistake that the match score has no part in
    chance: float | None = None  # of winning the match afterwards, among equals
    chance_lost: float = 0.0  # by not playing to win

    @property
    def harm(self) -> float:
        return harm(self.lost, self.chance_lost)

    @property
    def is_mistake(self) -> bool:
        return self.grade is not None

    @property
    def grade(self) -> Grade | None:
        return grade(self.harm)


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
            verdict._replace(best=verdict.played, lost=0.0, habit=None, chance_lost=0.0)
            if move in moves
            else verdict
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


def review_hole(hole: Hole, score: MatchScore | None = None) -> HoleReview:
    """Of a hole that is not over, it judges the moves so far. Without a `score`, the hole stands alone."""
    verdicts, effects = [], {}
    for move, (seen, played, forecast) in enumerate(_decisions(hole)):
        verdicts.append(verdict := _verdict(seen, played, weigh_by(forecast, seen, score, played)))
        if verdict.lost and hole.seats > 2:
            effects[move] = _effects(seen, verdict, forecast)
    return HoleReview(tuple(verdicts), effects)


def strokes_lost(hole: Hole, score: MatchScore | None = None, excusing: Collection[int] = ()) -> list[float]:
    """By seat, as the review counts them. It is far quicker, since it does not name each mistake."""
    lost = [0.0] * hole.seats
    for seen, played, forecast in _decisions(hole, excusing):
        lost[seen.seat] += weigh_by(forecast, seen, score, played).lost(played)
    return lost


def match_scores(record: Record) -> list[MatchScore]:
    """Before each hole. A record does not say whether more were to come, so its last is taken as the end."""
    scorecard = [hole.scores for hole in record.holes]
    return [
        MatchScore(add_up(scorecard[:played], len(record.seats)), len(scorecard) - played - 1)
        for played in range(len(scorecard))
    ]


def harm(lost: float, chance_lost: float) -> float:
    """How bad a move is, as so many points."""
    return max(lost, WHOLE_MATCH * chance_lost)


def grade(points: float) -> Grade | None:
    """A move that is too close to the best to call has none."""
    return Grade.BLUNDER if points >= BLUNDER else Grade.MISTAKE if points > NOISE else None


def write_review(review: HoleReview) -> dict[str, Any]:
    verdicts = review.verdicts
    written: dict[str, list[Any]] = {
        "effects": [[move, *by_seat] for move, by_seat in review.effects.items()],
        "chances": [each.chance for each in verdicts if each.chance is not None],
        "chances_lost": [[move, each.chance_lost] for move, each in enumerate(verdicts) if each.chance_lost],
    }
    rows = [
        [seat, str(played), expected, *([str(best), lost, kind and kind.value] if lost else [])]
        for seat, played, best, lost, expected, kind, _, _ in verdicts
    ]
    return {"verdicts": rows} | {key: part for key, part in written.items() if part}


def read_review(written: Mapping[str, Any]) -> HoleReview:
    verdicts, chances, chances_lost = [], written.get("chances"), dict(written.get("chances_lost", ()))
    for move, (seat, played, expected, *better) in enumerate(written["verdicts"]):
        best, lost, kind = better or (played, 0.0, None)
        verdict = Verdict(seat, parse_move(played), parse_move(best), lost, expected, kind and Habit(kind))
        verdicts.append(
            verdict._replace(chance=chances and chances[move], chance_lost=chances_lost.get(move, 0.0))
        )
    return HoleReview(tuple(verdicts), {move: by_seat for move, *by_seat in written.get("effects", ())})


def _decisions(hole: Hole, without: Collection[int] = ()) -> Iterator[tuple[View, Move, Forecast]]:
    moves, before = [move for move in range(len(hole.moves)) if move not in without], positions(hole)
    views = [view(before[move], before[move].seat) for move in moves]
    return zip(views, (hole.moves[move] for move in moves), forecasts_in_batch(views), strict=True)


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


def _verdict(seen: View, played: Move, weighed: Weighed) -> Verdict:
    best, lost = weighed.best_score, weighed.lost(played)
    return Verdict(
        seat=seen.seat,
        played=played,
        best=best if lost else played,
        lost=lost,
        expected=round(weighed.values[best if lost else played], 2),
        habit=habit(seen, played, best) if lost > NOISE and not weighed.to_win else None,
        chance=round(weighed.chances[played], 3) if weighed.chances else None,
        chance_lost=weighed.chance_lost(played),
    )
