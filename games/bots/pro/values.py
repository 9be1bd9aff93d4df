"""What each legal move is worth, in expected margin for the hole."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from games.bots.pro.arrays import Floats
from games.bots.pro.net import assess, corrected, shipped
from games.bots.pro.options import TAKEN, legal_only, opening_options, option_of, positions_of, turn_options
from games.engine.cards import ALL_RANKS
from games.engine.moves import DRAW, KNOCK, TAKE, Move, Phase, Source, moves_for
from games.engine.view import View

Values = dict[Move, float]

NOISE = 0.5  # points; nets trained apart seldom differ by more about the gap between two moves
# Where cards stay face down, the playing net's share in judging a move. It is fitted so that the review
# charges what is really lost: alone, that net charges too much and the judging one too little.
FALLIBLE = 0.4
LARGEST_BATCH = 24  # turns, which can each take most of a megabyte to judge


@dataclass(frozen=True, eq=False)
class Forecast:
    """Covers a whole turn: both the choice of pile and the placing of any card."""

    outlook: Floats  # (hand, option, outlook)
    odds: Floats  # of drawing each rank
    as_it_stands: Floats  # the margins if every card were turned up after the move

    @property
    def margins(self) -> Floats:
        return self.outlook[..., 0]


def move_values(view: View) -> Values:
    return by_move(view, forecast(view))


def best_for_the_score(view: View, forecast: Forecast, values: Values) -> Move:
    """Of the ways to place a face-down card that the net can hardly tell apart, it is the plainest.

    The net expects such a hole to last, so it thinks little of a high card that could be replaced later.
    """
    if not (plain := _plain_values(view, forecast)):
        return best_move(values)
    least = max(values.values()) - NOISE
    return best_move({move: plain[move] for move in values if values[move] >= least})


def values_beside(view: View, best: Move) -> Values:
    """For explaining that move. Another that leaves a plainly worse score is not called as good."""
    ahead = forecast(view)
    values = by_move(view, ahead)
    if not (plain := _plain_values(view, ahead)):
        return values
    return {move: min(value, values[best] + plain[move] - plain[best]) for move, value in values.items()}


def forecasts_in_batch(views: Sequence[View]) -> list[Forecast]:
    """For many views of one table, at a fraction of the cost of making each alone."""
    starts = [start_of_turn(view) for view in views]
    forecasts: dict[View, Forecast] = {}
    for phase in (Phase.SETUP, Phase.DRAW):
        alike = [start for start in dict.fromkeys(starts) if start.phase is phase]
        for first in range(0, len(alike), LARGEST_BATCH):
            batch = alike[first : first + LARGEST_BATCH]
            forecasts.update(zip(batch, _forecasts(batch), strict=True))
    return [forecasts[start] for start in starts]


def forecast(view: View, *, playing: bool = False) -> Forecast:
    return _remembered_forecast(start_of_turn(view), playing)


def by_move(view: View, forecast: Forecast, worth: Floats | None = None) -> Values:
    """Pick out the worth of each legal move, which is the margin unless another is given."""
    worth = forecast.margins if worth is None else worth
    if view.phase is Phase.DRAW:
        best = legal_only(view.variant, worth).max(-1)
        values = {DRAW: best[:TAKEN] @ forecast.odds, TAKE: best[TAKEN], KNOCK: worth[TAKEN, -1]}
        return {move: float(values[move]) for move in view.legal}
    options = worth[_hand(view)].tolist()
    return {move: options[option_of(view.variant, move)] for move in view.legal}


def margins_after(view: View, forecast: Forecast, move: Move) -> Floats:
    """What each seat can then expect, by seat number. A card that is picked up is put to its best use."""
    margins = forecast.outlook[..., : len(view.grids)]
    if move == KNOCK:
        from_the_mover = margins[TAKEN, -1]
    elif view.phase is Phase.DRAW:
        best = legal_only(view.variant, forecast.margins).argmax(-1)
        by_hand = margins[np.arange(len(best)), best]
        from_the_mover = forecast.odds @ by_hand[:TAKEN] if move == DRAW else by_hand[TAKEN]
    else:
        from_the_mover = margins[_hand(view), option_of(view.variant, move)]
    by_seat: Floats = from_the_mover[np.arange(len(view.grids)) - view.seat]
    return by_seat


def best_move(values: Values) -> Move:
    """The first of the best, so that rounding errors never choose between moves that are alike."""
    good_enough = max(values.values()) - 1e-4
    return next(move for move, value in values.items() if value >= good_enough)


def start_of_turn(view: View) -> View:
    """The view with a held card back where it came from, and no history where the cards tell it all."""
    if not view.variant.played_face_down:
        view = view._replace(history=())
    if view.held is None:
        return view
    if view.source is Source.DISCARD:
        view = view._replace(discards=(*view.discards, view.held))
    else:
        view = view._replace(stock=view.stock + 1)
    legal = moves_for(view.variant, Phase.DRAW, None, view.face_down, view.out)
    return view._replace(phase=Phase.DRAW, held=None, source=None, legal=legal)


def _plain_values(view: View, forecast: Forecast) -> Values:
    """Empty unless a card is to be placed face down."""
    placing = view.held and view.variant.played_face_down
    return by_move(view, forecast, forecast.as_it_stands) if placing else {}


def _hand(view: View) -> int:
    if view.held is None:
        return 0
    return TAKEN if view.source is Source.DISCARD else ALL_RANKS.index(view.held.rank)


@lru_cache(maxsize=64)
def _remembered_forecast(start: View, playing: bool) -> Forecast:
    """Placing a card follows choosing a pile, and needs the same forecast."""
    return _forecasts([start], playing)[0]


def _forecasts(starts: Sequence[View], playing: bool = False) -> list[Forecast]:
    first, positions = starts[0], positions_of(starts)
    options = opening_options(positions) if first.phase is Phase.SETUP else turn_options(positions)
    table = first.variant, len(first.grids)
    seen, now = assess(options)
    outlooks = corrected(shipped(*table, playing=playing), options, seen, now)
    if first.variant.played_face_down and not playing:
        outlooks += FALLIBLE * (corrected(shipped(*table, playing=True), options, seen, now) - outlooks)
    return list(map(Forecast, outlooks, positions.odds, now[..., 0]))
