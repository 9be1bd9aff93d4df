"""A grid and its slots. What it scores under any rules is in `scoring.py`."""

from dataclasses import replace

from games.engine.cards import Card
from games.engine.scoring import score
from games.engine.variants import EIGHT, SIX, Variant

COLUMNS = SIX.columns  # in Six and Nine Card Golf

# Row by row. In a seat's view a face-down card is None.
Grid = tuple[Card | None, ...]
Column = tuple[Card | None, ...]


def with_card(grid: Grid, slot: int, card: Card) -> Grid:
    return (*grid[:slot], card, *grid[slot + 1 :])


def slot_name(slot: int, columns: int = COLUMNS) -> str:
    """For screen readers. Someone who sees the grid is told its `slot_position`."""
    row, column = divmod(slot, columns)
    return f"row {row + 1}, column {column + 1}"


def slot_position(variant: Variant, slot: int) -> str:
    """Such as "top left", to go before the name of a card."""
    row, column = divmod(slot, variant.columns)
    down = ("top", *["middle"] * (variant.rows - 2), "bottom")[row]
    if column in (0, variant.columns - 1):
        return f"{down} {'right' if column else 'left'}"
    if variant.columns > COLUMNS:
        return f"{down} middle-{'left' if column == 1 else 'right'}"
    return "centre" if down == "middle" else f"{down} middle"


def columns(grid: Grid) -> list[Column]:
    return [column_of(grid, first) for first in range(_width(grid))]


def column_of(grid: Grid, slot: int) -> Column:
    return grid[slot % _width(grid) :: _width(grid)]


def _width(grid: Grid) -> int:
    return EIGHT.columns if len(grid) == EIGHT.slots else COLUMNS


# The rest is for programs written against release 1.0, and scores as Six and Nine Card Golf do.


def cancels(column: Column) -> bool:
    return bool(column) and bool(score(replace(SIX, rows=len(column), columns=1), column).cancelled)


def column_points(column: Column) -> int:
    return score(replace(SIX, rows=len(column), columns=1), column).total if column else 0


def grid_points(grid: Grid) -> int:
    return sum(map(column_points, columns(grid)))
