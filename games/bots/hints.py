"""Pro's advice. It aims at the hole's margin, unless another move is clearly likelier to win the match."""

from typing import NamedTuple

from games.bots.effects import unlike_moves
from games.bots.facts import Fact, SavesMost, TooClose, WinsMore
from games.bots.pro.values import NOISE, Values, best_move, start_of_turn, values_beside
from games.bots.reasons import reason_for_both, why
from games.bots.weighing import Weighed, weigh
from games.engine.moves import TAKE, Move, Source
from games.engine.results import MatchScore
from games.engine.view import View


class Hint(NamedTuple):
    move: Move  # if it is a draw or a knock and a taken card is in hand, that card is put back first
    fact: Fact  # why
    as_good: Move | None = None


def hint(view: View, score: MatchScore | None = None) -> Hint:
    """Without a `score`, the hole stands alone."""
    if view.source is Source.DISCARD:
        # The take can still be undone, and the review would find fault with keeping it.
        start = start_of_turn(view)
        afresh = weigh(start, score, played=TAKE)
        if afresh.best != TAKE and (afresh.lost(TAKE) > NOISE or afresh.chance_lost(TAKE)):
            return Hint(afresh.best, _for_the_match(afresh) or why(start, afresh.best, TAKE))
    weighed = weigh(view, score)
    best = weighed.best
    if wins_more := _for_the_match(weighed):
        return Hint(best, wins_more)
    as_good = _as_good(view, best, values_beside(view, best))
    fact = reason_for_both(view, best, as_good) if as_good else why(view, best)
    # No other move is as good as one that saves the most, by the count that the reason gives.
    return Hint(best, fact or TooClose(), None if isinstance(fact, SavesMost) else as_good)


def _for_the_match(weighed: Weighed) -> WinsMore | None:
    to_win, chances = weighed.to_win, weighed.chances
    return WinsMore(chances[to_win], chances[weighed.best_score]) if to_win else None


def _as_good(view: View, best: Move, values: Values) -> Move | None:
    """The next best move if it is too close to call, and is not just the same move with a like card."""
    others = {move: values[move] for move in unlike_moves(view, best)}
    return best_move(others) if others and values[best] - max(others.values()) <= NOISE else None
