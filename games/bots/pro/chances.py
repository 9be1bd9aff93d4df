"""The chance of winning the match, which makes Pro careful with a lead and bold without one."""

import numpy as np

from games.bots.patterns import stakes
from games.bots.pro.arrays import Floats
from games.bots.pro.standing import LOGISTIC
from games.engine.view import View

# By the cards in a grid: the variance that a whole hole adds to the gap between two seats, and a usual score.
HOLE_VARIANCE = {4: 55.0, 6: 80.0, 8: 80.0, 9: 230.0}
HOLE_SCORE = {4: 12.0, 6: 7.0, 8: 7.0, 9: 18.0}


def chances(view: View, outlook: Floats) -> Floats:
    """For each option, taking the final gap to each opponent as normal and the players as equals."""
    seats = len(view.grids)
    totals = np.array((*view.totals[view.seat :], *view.totals[: view.seat]))
    margins, variances = outlook[..., :seats], np.maximum(outlook[..., seats:], 0)
    # A margin is against the mean of the other seats. Two margins differ by the seats' gap divided by this.
    share = (seats - 1) / seats
    leads = totals[1:] - totals[0] + share * (margins[..., :1] - margins[..., 1:])
    to_come = _holes_to_come(view) * HOLE_VARIANCE[view.variant.slots] * stakes(view.variant) ** 2
    spreads = np.sqrt(share * (variances[..., :1] + variances[..., 1:]) + to_come + 1)
    odds_against = np.exp(np.minimum(-LOGISTIC * leads / spreads, 50)).sum(-1)
    winning: Floats = 1 / (1 + odds_against)
    return winning


def _holes_to_come(view: View) -> float:
    variant = view.variant
    if variant.target is None:
        return view.holes_left
    until_target = (variant.target - max(view.totals)) / (HOLE_SCORE[variant.slots] * stakes(variant))
    return min(view.holes_left, max(0, until_target - 0.5))
