"""A grid of three columns, and what it scores."""

from games.engine.cards import Card

COLUMNS = 3

# Row by row. In a seat's view a face-down card is None.
Grid = tuple[Card | None, ...]
Column = tuple[Card | None, ...]


def columns(grid: Grid) -> list[Column]:
    return [grid[first::COLUMNS] for first in range(COLUMNS)]


def column_of(grid: Grid, slot: int) -> Column:
    return grid[slot % COLUMNS :: COLUMNS]


def cancels(column: Column) -> bool:
    """A column of one rank cancels, twos included."""
    ranks = {card and card.rank for card in column}
    return len(ranks) == 1 and None not in ranks


def column_points(column: Column) -> int:
    """Face-down cards count for nothing, so during play this is a subtotal."""
    if cancels(column):
        return 0
    return sum(card.points for card in column if card)


def grid_points(grid: Grid) -> int:
    return sum(map(column_points, columns(grid)))


def with_card(grid: Grid, slot: int, card: Card) -> Grid:
    return (*grid[:slot], card, *grid[slot + 1 :])


def slot_name(slot: int) -> str:
    row, column = divmod(slot, COLUMNS)
    return f"row {row + 1}, column {column + 1}"
