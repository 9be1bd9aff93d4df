"""One seat's chance of winning through a match, allowing for how well each seat plays.

A verdict has the chance among equals. Here it is moved by what the choices to come are likely to cost,
going by the seats' handicaps and by the holes so far.
"""

from collections.abc import Sequence
from math import exp, log, sqrt
from statistics import fmean
from typing import NamedTuple

from games.bots.marks import HOLES, STANDARD, handicap_share
from games.bots.patterns import stakes
from games.bots.pro.chances import chance_at_deal, hole_variance, holes_to_come
from games.bots.pro.standing import LOGISTIC
from games.bots.review import Breakdown
from games.engine.results import MatchScore
from games.engine.variants import VARIANTS, Variant

# How many holes of play the handicaps count for, when they have settled and when they are a guess.
SETTLED_WEIGHT, GUESSED_WEIGHT = 30, 3
VARIES = 1.4  # times what Club loses in a hole, by which the cost of choices varies from hole to hole
MOST_SHOWN = 2.5  # times what Club loses in a hole, so that one blunder is not expected in every hole


class Prospects(NamedTuple):
    variant: Variant
    seat: int
    handicaps: Sequence[float]  # by seat
    settled: bool  # all of them
    net: bool

    def during(
        self, score: MatchScore, earlier: Sequence[Breakdown], among_equals: float, rest: float
    ) -> float:
        """`rest` is the share of this hole that is still to play."""
        if not 0 < among_equals < 1:
            return among_equals
        seats, later = len(self.handicaps), holes_to_come(self.variant, score)
        edge, doubt = self._edge(earlier)
        lead = edge * (later + rest) - self.net * self._gap * later
        variance = hole_variance(self.variant) * (later + rest) + 1
        # The log of the odds is 0 for a seat that is level with the rest.
        log_odds = log((seats - 1) * among_equals / (1 - among_equals)) + LOGISTIC * lead / sqrt(variance)
        log_odds -= self._best_of_others(LOGISTIC * (rest + later * (not self.net)) / sqrt(variance))
        log_odds *= sqrt(variance / (variance + (doubt * (later + rest)) ** 2))
        return 1 / (1 + (seats - 1) * exp(min(50, -log_odds)))

    def at_deal(self, score: MatchScore, earlier: Sequence[Breakdown]) -> float:
        return self.during(score, earlier, chance_at_deal(self.variant, score, self.seat), rest=1)

    @property
    def _gaps(self) -> list[float]:
        """The points a hole by which the handicaps put this seat ahead of each other."""
        own, share = self.handicaps[self.seat], handicap_share(len(self.handicaps))
        return [share * (each - own) / HOLES for seat, each in enumerate(self.handicaps) if seat != self.seat]

    @property
    def _gap(self) -> float:
        return fmean(self._gaps)

    def _best_of_others(self, for_each_point: float) -> float:
        """The log of the odds that it costs to face unequal opponents, since the best must be beaten."""
        return log(fmean(exp(min(50, for_each_point * (self._gap - each))) for each in self._gaps))

    def _edge(self, earlier: Sequence[Breakdown]) -> tuple[float, float]:
        """What skill gives this seat in a hole, and the standard error of that."""
        game, weight = self.variant.key, SETTLED_WEIGHT if self.settled else GUESSED_WEIGHT
        scale, holes = stakes(self.variant) / stakes(VARIANTS[game]), len(earlier) + weight
        usual = scale * STANDARD[game].club / HOLES
        most = MOST_SHOWN * usual
        shown = sum(max(-most, min(most, hole.opponents - hole.own)) for hole in earlier)
        return (shown + weight * scale * self._gap) / holes, VARIES * usual / sqrt(holes)
