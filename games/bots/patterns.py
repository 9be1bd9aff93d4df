"""A grid's score as a sum, so that its average over face-down cards is a sum too.

A grid scores its cards' face value, less a saving for each pattern whose slots all hold one rank. Patterns:

- a line, which saves the points of its cards;
- two columns, which save the bonus for four of a rank;
- lines that cross, whose saving undoes counting the shared card twice.

The savings are worked out from the scorer, so the computer players need no scoring rules.
"""

from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from games.engine.cards import ALL_RANKS, SUITS, Card
from games.engine.scoring import lines_of, score
from games.engine.variants import SIX, Variant

RULES_REMEMBERED = 16  # sets of rules for which a process keeps what it has worked out


class Pattern(NamedTuple):
    slots: tuple[int, ...]
    savings: dict[str, int]  # by rank


@lru_cache(maxsize=RULES_REMEMBERED)
def patterns(variant: Variant) -> tuple[Pattern, ...]:
    shapes: set[frozenset[int]] = {frozenset()}
    for line in lines_of(variant):
        shapes |= {shape.union(line.slots) for shape in shapes}
    found: list[Pattern] = []
    for slots in sorted(map(sorted, shapes), key=lambda slots: (len(slots), slots)):
        within = [pattern for pattern in found if set(pattern.slots) <= set(slots)]
        savings = {
            rank: _saving(variant, slots, rank) - sum(pattern.savings[rank] for pattern in within)
            for rank in ALL_RANKS
        }
        if any(savings.values()) or len(slots) == variant.rows:
            found.append(Pattern(tuple(slots), savings))
    return tuple(found)


@lru_cache(maxsize=RULES_REMEMBERED)
def stakes(variant: Variant) -> float:
    """How large the cards' points are beside those of Six Card Golf, where this is 1."""
    ratio: float = (_mean_square(variant) / _mean_square(SIX)) ** 0.5
    return max(0.5, ratio)


def _saving(variant: Variant, slots: list[int], rank: str) -> int:
    grid = [Card(rank, SUITS[0]) if slot in slots else None for slot in range(variant.slots)]
    return len(slots) * variant.rank_points[rank] - score(variant, grid).total


def _mean_square(variant: Variant) -> float:
    return fmean(variant.rank_points[card.rank] ** 2 for card in variant.deck)
