"""The chance of winning the match, which makes Pro careful with a lead and bold without one."""

from itertools import repeat
from math import ceil
from operator import sub

import numpy as np

from games.bots.patterns import stakes
from games.bots.pro.arrays import DOWN, Floats, Ints
from games.bots.pro.options import TAKEN, Options, positions_of, turn_options
from games.bots.pro.standing import LOGISTIC, expected_scores
from games.engine.moves import Phase
from games.engine.results import MatchScore
from games.engine.scoring import OUT_PENALTY
from games.engine.variants import Variant
from games.engine.view import View

# By the cards in a grid: the variance that a whole hole adds to the gap between two seats, and a usual score.
HOLE_VARIANCE = {4: 55.0, 6: 80.0, 8: 120.0, 9: 230.0}
HOLE_SCORE = {4: 12.0, 6: 7.0, 8: 7.0, 9: 18.0}
DEALS = 400  # of the face-down cards, where a move settles a score
OUT_OF_THE_RUNNING = 100_000  # points
NEAR_TARGET = 3  # usual holes, within which one bad hole can reach it


def hole_variance(variant: Variant) -> float:
    return HOLE_VARIANCE[variant.slots] * stakes(variant) ** 2


def holes_to_come(variant: Variant, score: MatchScore) -> float:
    if variant.target is None:
        return score.holes_left
    until_target = (variant.target - max(score.totals)) / (HOLE_SCORE[variant.slots] * stakes(variant))
    return min(score.holes_left, max(0, until_target - 0.5))


def chance_at_deal(variant: Variant, score: MatchScore, seat: int) -> float:
    totals = _net_totals(score, seat)
    return float(
        _from_leads(totals[1:] - totals[0], (holes_to_come(variant, score) + 1) * hole_variance(variant))
    )


def chances(start: View, outlook: Floats, score: MatchScore) -> Floats:
    """For each option at the start of a turn, taking the players as equals and each final gap as normal."""
    seats, to_come = len(start.grids), holes_to_come(start.variant, score)
    totals = _net_totals(score, start.seat)
    margins, variances = outlook[..., :seats], np.maximum(outlook[..., seats:], 0)
    # A margin is against the mean of the other seats. Two margins differ by the seats' gap divided by this.
    share = (seats - 1) / seats
    leads = totals[1:] - totals[0] + share * (margins[..., :1] - margins[..., 1:])
    variance = share * (variances[..., :1] + variances[..., 1:]) + to_come * hole_variance(start.variant)
    winning = _from_leads(leads, variance + 1)
    may_be_last = not score.holes_left or (start.variant.target is not None and to_come < NEAR_TARGET)
    if not (may_be_last and _could_be_last_turn(start)):
        return winning
    # A normal curve would give hope to a score that has already lost.
    options = turn_options(positions_of([start]))
    turned_up = _if_turned_up(options, score, start.seat)
    settles = options.goes_out[0] | (start.out is not None)  # only the others can still improve
    return np.where(options.ends_hole[0], turned_up, np.where(settles, turned_up, 1).clip(max=winning))


def _could_be_last_turn(view: View) -> bool:
    """Never where the cards stay face down, as those are not dealt at random."""
    ending = view.out is not None or len(view.face_down) == 1
    return ending and view.phase is Phase.DRAW and not view.variant.played_face_down


def _net_totals(score: MatchScore, seat: int) -> Floats:
    """From that seat on."""
    net = list(map(sub, score.totals, score.allowances or repeat(0)))
    for leaver in score.leavers:
        net[leaver] += OUT_OF_THE_RUNNING
    return np.array(net[seat:] + net[:seat], np.float64)


def _from_leads(leads: Floats, variance: Floats | float) -> Floats:
    odds_against = np.exp(np.minimum(-LOGISTIC * leads / np.sqrt(variance), 50)).sum(-1)
    winning: Floats = 1 / (1 + odds_against)
    return winning


def _if_turned_up(options: Options, score: MatchScore, seat: int) -> Floats:
    """The chance if the hole ended with each option, counted over deals of the face-down cards."""
    before, variant = options.before, options.before.variant
    grids, unseen = before.grids[0], before.unseen[0]
    dealt = np.repeat(grids[None], len(cards := _deal(unseen, (grids == DOWN).sum())), axis=0)
    dealt[:, grids == DOWN] = cards

    # Scores are (hand, option, deal, seat). Few of the deals differ in the mover's own cards.
    own, which = np.unique(dealt[:, 0], axis=0, return_inverse=True)
    played = options.own.cards[:, 0, :, :, None]
    own_scores = expected_scores(variant, np.where(played >= DOWN, own.T[:, None, None], played), unseen)
    scores = np.empty((*own_scores.shape[:2], *dealt.shape[:2]), np.float32)
    scores[..., 0] = own_scores[..., which.ravel()]
    scores[..., 1:] = expected_scores(variant, dealt[:, 1:].transpose(2, 0, 1), unseen)
    out = scores[..., before.out[0]]
    penalty = {"none": 0, "ten": OUT_PENALTY, "double": out.clip(0)}[variant.out_penalty]
    out += (out > scores.min(-1)) * np.asarray(penalty)

    final = scores + _net_totals(score, seat)
    leads = final[..., 1:] - final[..., :1]
    wins = (leads >= 0).all(-1) / (1 + (leads == 0).sum(-1))
    if variant.target and score.holes_left:
        goes_on = (scores + np.roll(score.totals, -seat)).max(-1) < variant.target
        to_come = max(1, holes_to_come(variant, score)) * hole_variance(variant)
        wins = np.where(goes_on, _from_leads(leads, to_come), wins)

    # A deal counts for as many cards of the drawn rank as it leaves in the stock.
    weights = np.ones((TAKEN + 1, 1, len(dealt)))
    weights[:TAKEN, 0] = unseen[:, None] - (cards[..., None] == np.arange(TAKEN)).sum(1).T
    winning: Floats = (wins * weights).sum(-1) / weights.sum(-1).clip(1)
    return winning


def _deal(unseen: Floats, count: int) -> Ints:
    """As (deal, card). Each place gets every unseen card equally often, so one face-down card is exact."""
    pack = np.repeat(np.arange(len(unseen)), unseen.astype(np.intp))
    shuffles = np.random.default_rng(1).permuted(np.tile(pack, (ceil(DEALS / len(pack)), 1)), axis=1)
    cuts = (np.arange(len(pack))[:, None] + np.arange(count)) % len(pack)
    return shuffles[:, cuts].reshape(-1, count)
