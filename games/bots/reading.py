"""Reading a table that is played face down: what each seat's turns say about the cards that it keeps.

Nobody throws a card while keeping a worse one, or draws past a discard that would help more than a draw.
So each turn puts a ceiling on the points of every card that its player has looked at.
"""

from functools import lru_cache
from math import inf
from statistics import fmean

from games.bots.patterns import RULES_REMEMBERED
from games.engine.moves import Source
from games.engine.variants import Variant
from games.engine.view import View

_BETWEEN = 0.5  # so that a ceiling lies between the points that it allows and those that it does not


def ceilings(view: View) -> list[list[float]]:
    """By seat and slot. It uses only what the bot protocol's `history` holds."""
    variant = view.variant
    average, if_passed = _fresh_deck(variant)
    by_seat = [dict.fromkeys(variant.looked_at, inf) for _ in view.grids]
    top = None
    for turn in view.history:
        if turn.thrown is None:
            continue
        looked = by_seat[turn.seat]
        unseen = turn.slot is not None and turn.slot not in looked
        given_up = average if unseen else variant.rank_points[turn.thrown.rank]
        most = min(given_up, if_passed[top] if top and turn.source is Source.STOCK else inf) + _BETWEEN
        for slot, ceiling in looked.items():
            looked[slot] = min(ceiling, most)
        if turn.slot is not None:
            looked[turn.slot] = given_up - _BETWEEN
        top = turn.thrown.rank
    return [[looked.get(slot, inf) for slot in range(variant.slots)] for looked in by_seat]


@lru_cache(maxsize=RULES_REMEMBERED)
def _fresh_deck(variant: Variant) -> tuple[float, dict[str, float]]:
    """The average card, and for each rank the worst card that someone who draws past it can hold."""
    deck = [variant.rank_points[card.rank] for card in variant.deck]
    after_a_draw = {worst: fmean(min(worst, drawn) for drawn in deck) for worst in set(deck)}
    return fmean(deck), {
        rank: max(worst for worst, left in after_a_draw.items() if left <= variant.rank_points[rank])
        for rank in variant.ranks
    }
