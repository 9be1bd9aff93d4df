"""The sums that a person can do at the table: a grid's expected score, and what a card would save."""

from collections.abc import Iterable, Mapping

from games.bots.patterns import Pattern, patterns, stakes
from games.engine.cards import Card
from games.engine.variants import Variant

Ranks = tuple[str | None, ...]  # of a grid or a line; None is unknown


def ranks(grid: Iterable[Card | None]) -> Ranks:
    return tuple(card.rank if card else None for card in grid)


def good_draw(variant: Variant) -> float:
    """About how many points a turn at the stock saves."""
    return 3.25 * stakes(variant)


class Expectation:
    """Expected points, given how many of each rank are thought to be unseen."""

    def __init__(self, variant: Variant, unseen: Mapping[str, int], face_down_bias: float = 0.0) -> None:
        """`face_down_bias` is added to the average of a face-down card."""
        # In Four Card Golf, someone who holds the last of the stock may have seen every card.
        total, self.points = max(1, sum(unseen.values())), variant.rank_points
        self.odds = {rank: count / total for rank, count in unseen.items()}
        self.face_down_average = face_down_bias + sum(
            self.points[rank] * odds for rank, odds in self.odds.items()
        )
        self.patterns = patterns(variant)
        self._saved_if_hidden: dict[tuple[int, ...], float] = {}

    def grid(self, grid: Ranks) -> float:
        return sum(map(self._face_value, grid)) - self._saved(grid, self.patterns)

    def saving(self, grid: Ranks, slot: int, rank: str) -> float:
        """The points saved by putting `rank` in `slot`."""
        touched = [pattern for pattern in self.patterns if slot in pattern.slots]
        gained = self._saved((*grid[:slot], rank, *grid[slot + 1 :]), touched) - self._saved(grid, touched)
        return self._face_value(grid[slot]) - self.points[rank] + gained

    def best_saving(self, grid: Ranks, rank: str) -> float:
        return max(self.saving(grid, slot, rank) for slot in range(len(grid)))

    def average_draw(self, grid: Ranks) -> float:
        """What a drawn card saves, if it goes where it saves most, or else is discarded."""
        return sum(odds * max(0, self.best_saving(grid, rank)) for rank, odds in self.odds.items())

    def _face_value(self, rank: str | None) -> float:
        return self.points[rank] if rank else self.face_down_average

    def _saved(self, grid: Ranks, among: Iterable[Pattern]) -> float:
        saved = 0.0
        for slots, savings in among:
            shown = [card for slot in slots if (card := grid[slot])]
            if not shown:
                if slots not in self._saved_if_hidden:
                    by_rank = (savings[rank] * odds ** len(slots) for rank, odds in self.odds.items())
                    self._saved_if_hidden[slots] = sum(by_rank)
                saved += self._saved_if_hidden[slots]
            elif shown.count(rank := shown[0]) == len(shown):
                saved += savings[rank] * self.odds[rank] ** (len(slots) - len(shown))
        return saved
