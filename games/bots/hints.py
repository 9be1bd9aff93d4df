"""Pro's advice. It aims at the hole's margin, as the review does."""

from typing import NamedTuple

from games.bots.effects import unlike_moves
from games.bots.facts import Fact, TooClose
from games.bots.pro.values import NOISE, Values, best_move, move_values, start_of_turn
from games.bots.reasons import why
from games.engine.moves import TAKE, Move, Source
from games.engine.view import View


class Hint(NamedTuple):
    move: Move  # if it is a draw or a knock and a taken card is in hand, that card is put back first
    fact: Fact | None  # why
    as_good: Move | None = None


def hint(view: View) -> Hint:
    values = move_values(view)
    best = best_move(values)
    if view.source is Source.DISCARD:
        # The take can still be undone, and the review would charge for keeping it.
        start = start_of_turn(view)
        instead = best_move(afresh := move_values(start))
        if instead != TAKE and afresh[instead] - values[best] > NOISE:
            return Hint(instead, _reason(start, instead))
    as_good = _as_good(view, best, values)
    # A reason to swap would read as a reason against a discard that is as good, and the other way round.
    return Hint(best, None if as_good and as_good.verb is not best.verb else _reason(view, best), as_good)


def _reason(view: View, best: Move) -> Fact | None:
    fact = why(view, best)
    return None if fact == TooClose() else fact


def _as_good(view: View, best: Move, values: Values) -> Move | None:
    """The next best move if it is too close to call, and is not just the same move with a like card."""
    others = {move: values[move] for move in unlike_moves(view, best)}
    return best_move(others) if others and values[best] - max(others.values()) <= NOISE else None
