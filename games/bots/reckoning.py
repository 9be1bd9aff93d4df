"""The sums a person can do at the table: what a grid is heading for, and what a card would save."""

from collections.abc import Mapping
from math import prod

from games.engine.cards import POINTS, RANKS
from games.engine.grids import COLUMNS, Grid

Ranks = tuple[str | None, ...]  # of a grid or a column; None is face down


def ranks(grid: Grid) -> Ranks:
    return tuple(card.rank if card else None for card in grid)


class Reckoning:
    """Expected points, given how many of each rank are thought to be unseen."""

    def __init__(self, unseen: Mapping[str, int]) -> None:
        total = sum(unseen.values())
        self.odds = {rank: count / total for rank, count in unseen.items()}
        self.blind = sum(POINTS[rank] * odds for rank, odds in self.odds.items())

    def column(self, column: Ranks) -> float:
        points = sum(POINTS[rank] if rank else self.blind for rank in column)
        shown = {rank for rank in column if rank}
        if len(shown) != 1:
            return points
        (rank,) = shown
        cancel_odds = prod(self.odds[rank] for card in column if card is None)
        return points - cancel_odds * len(column) * POINTS[rank]

    def grid(self, grid: Ranks) -> float:
        return sum(self.column(grid[first::COLUMNS]) for first in range(COLUMNS))

    def saving(self, grid: Ranks, slot: int, rank: str) -> float:
        """The strokes saved by putting `rank` in `slot`."""
        row, first = divmod(slot, COLUMNS)
        column = grid[first::COLUMNS]
        return self.column(column) - self.column((*column[:row], rank, *column[row + 1 :]))

    def best_saving(self, grid: Ranks, rank: str) -> float:
        return max(self.saving(grid, slot, rank) for slot in range(len(grid)))


UNCOUNTED = Reckoning(dict.fromkeys(RANKS, 1))
