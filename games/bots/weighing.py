"""Each legal move, weighed by the score that it leads to and by the chance of winning the match.

Hints, the review and the analysis board all go by this, so they agree.
"""

from functools import lru_cache
from typing import NamedTuple

from games.bots.pro.arrays import Floats
from games.bots.pro.chances import chances
from games.bots.pro.player import MARGIN_WEIGHT
from games.bots.pro.values import (
    Forecast,
    Values,
    best_for_the_score,
    best_move,
    by_move,
    forecast,
    start_of_turn,
)
from games.engine.moves import Move
from games.engine.results import MatchScore
from games.engine.view import View

CLEARLY_LIKELIER = 0.03  # to win. Over a smaller gap, the likelier move does not really win more
SOME_HOPE = 0.001  # which is clearly more than none


class Weighed(NamedTuple):
    values: Values  # the margin for the hole
    chances: Values  # empty for a hole on its own
    best_score: Move

    @property
    def to_win(self) -> Move | None:
        """The best chance, where that clearly differs from the best score."""
        likelier = {
            move: 100 * chance + MARGIN_WEIGHT * self.values[move]
            for move, chance in self.chances.items()
            if self.plays_to_win(move)
        }
        return best_move(likelier) if likelier else None

    @property
    def best(self) -> Move:
        return self.to_win or self.best_score

    def plays_to_win(self, move: Move) -> bool:
        if not self.chances:
            return False
        chance, by_score = self.chances[move], self.chances[self.best_score]
        return chance - by_score >= CLEARLY_LIKELIER or (by_score == 0 and chance >= SOME_HOPE)

    def lost(self, move: Move) -> float:
        """Points that are given up to win the match are not lost."""
        gap = self.values[self.best_score] - self.values[move]
        return 0.0 if self.plays_to_win(move) else max(0.0, round(gap, 2))

    def chance_lost(self, move: Move) -> float:
        """By not playing to win, if that is clear."""
        gap = self.chances[to_win] - self.chances[move] if (to_win := self.to_win) else 0
        return round(gap, 3) if gap >= CLEARLY_LIKELIER else 0.0


def weigh(view: View, score: MatchScore | None = None, played: Move | None = None) -> Weighed:
    """Without a `score`, the hole stands alone."""
    return weigh_by(forecast(view), view, score, played)


def weigh_by(ahead: Forecast, view: View, score: MatchScore | None, played: Move | None) -> Weighed:
    """In a very long hole, it leaves out moves that the table no longer offers, unless one was `played`."""
    offered = view.on_offer().legal
    if offered is not view.legal:
        view = view._replace(legal=tuple(move for move in view.legal if move == played or move in offered))
    values = by_move(view, ahead)
    winning = by_move(view, ahead, _chances(start_of_turn(view), ahead, score)) if score else {}
    return Weighed(values, winning, best_for_the_score(view, ahead, values))


@lru_cache(maxsize=16)  # for both moves of a turn
def _chances(start: View, ahead: Forecast, score: MatchScore) -> Floats:
    return chances(start, ahead.outlook, score)
