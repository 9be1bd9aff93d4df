"""The sums that a person can do at the table: a grid's expected score, and what a card would save."""

from collections.abc import Mapping

from games.engine.cards import POINTS
from games.engine.grids import COLUMNS, Grid

Ranks = tuple[str | None, ...]  # of a grid or a column; None is face down

GOOD_DRAW = 3.25  # points; about what a turn at the stock saves


def ranks(grid: Grid) -> Ranks:
    return tuple(card.rank if card else None for card in grid)


class Expectation:
    """Expected points, given how many of each rank are thought to be unseen."""

    def __init__(self, unseen: Mapping[str, int], face_down_bias: float = 0.0) -> None:
        """`face_down_bias` is added to the average of a face-down card."""
        total = sum(unseen.values())
        self.odds = {rank: count / total for rank, count in unseen.items()}
        self.face_down_average = face_down_bias + sum(POINTS[rank] * odds for rank, odds in self.odds.items())
        self._columns: dict[Ranks, float] = {}  # one decision asks about the same ones many times

    def column(self, column: Ranks) -> float:
        if column not in self._columns:
            self._columns[column] = self._expected(column)
        return self._columns[column]

    def _expected(self, column: Ranks) -> float:
        shown = [rank for rank in column if rank]
        hidden = len(column) - len(shown)
        points = sum(POINTS[rank] for rank in shown) + hidden * self.face_down_average
        if len(set(shown)) > 1:
            return points
        could_cancel = shown[:1] or self.odds
        return points - len(column) * sum(POINTS[rank] * self.odds[rank] ** hidden for rank in could_cancel)

    def grid(self, grid: Ranks) -> float:
        return sum(self.column(grid[first::COLUMNS]) for first in range(COLUMNS))

    def saving(self, grid: Ranks, slot: int, rank: str) -> float:
        """The points saved by putting `rank` in `slot`."""
        row, first = divmod(slot, COLUMNS)
        column = grid[first::COLUMNS]
        return self.column(column) - self.column((*column[:row], rank, *column[row + 1 :]))

    def best_saving(self, grid: Ranks, rank: str) -> float:
        return max(self.saving(grid, slot, rank) for slot in range(len(grid)))
