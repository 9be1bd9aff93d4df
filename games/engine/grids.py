"""A grid and its slots. What it scores under any rules is in `scoring.py`."""

from dataclasses import replace

from games.engine.cards import Card
from games.engine.scoring import score
from games.engine.variants import SIX, VARIANTS

COLUMNS = SIX.columns  # in Six and Nine Card Golf

# Row by row. In a seat's view a face-down card is None.
Grid = tuple[Card | None, ...]
Column = tuple[Card | None, ...]

_GAMES_BY_SLOTS = {game.slots: game for game in VARIANTS.values()}


def with_card(grid: Grid, slot: int, card: Card) -> Grid:
    return (*grid[:slot], card, *grid[slot + 1 :])


def slot_name(slot: int, columns: int = COLUMNS) -> str:
    row, column = divmod(slot, columns)
    return f"row {row + 1}, column {column + 1}"


def columns(grid: Grid) -> list[Column]:
    return [column_of(grid, first) for first in range(_GAMES_BY_SLOTS[len(grid)].columns)]


def column_of(grid: Grid, slot: int) -> Column:
    width = _GAMES_BY_SLOTS[len(grid)].columns
    return grid[slot % width :: width]


# The rest is for programs written against release 1.0, and knows no house rules.


def cancels(column: Column) -> bool:
    return bool(column) and bool(score(replace(SIX, rows=len(column), columns=1), column).cancelled)


def column_points(column: Column) -> int:
    return score(replace(SIX, rows=len(column), columns=1), column).total if column else 0


def grid_points(grid: Grid) -> int:
    return score(_GAMES_BY_SLOTS[len(grid)], grid).total
