"""The chance of winning the match, which makes Pro careful with a lead and bold without one."""

import numpy as np

from games.bots.pro.arrays import Floats
from games.engine.view import View

# The variance that a whole hole adds to the gap between two seats, by the rows of a grid.
HOLE_VARIANCE = {2: 80.0, 3: 230.0}
_LOGISTIC = 1.7  # the slope at which a logistic curve is closest to a normal one


def chances(view: View, outlook: Floats) -> Floats:
    """For each option, taking the final gap to each opponent as normal and the players as equals."""
    seats = len(view.grids)
    totals = np.array((*view.totals[view.seat :], *view.totals[: view.seat]))
    margins, variances = outlook[..., :seats], np.maximum(outlook[..., seats:], 0)
    # A margin is against the mean of the other seats. Two margins differ by the seats' gap divided by this.
    share = (seats - 1) / seats
    leads = totals[1:] - totals[0] + share * (margins[..., :1] - margins[..., 1:])
    to_come = view.holes_left * HOLE_VARIANCE[view.variant.rows]
    spreads = np.sqrt(share * (variances[..., :1] + variances[..., 1:]) + to_come + 1)
    odds_against = np.exp(np.minimum(-_LOGISTIC * leads / spreads, 50)).sum(-1)
    winning: Floats = 1 / (1 + odds_against)
    return winning
