"""What a grid scores. The table, the computer players and the help pages all ask here."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from games.engine.cards import Card
from games.engine.grids import Grid
from games.engine.variants import Variant

OUT_PENALTY = 10  # points, under the rule "ten"


class Line(NamedTuple):
    """Slots that cancel when they all hold one rank."""

    kind: Literal["column", "row", "diagonal"]
    slots: tuple[int, ...]


class Score(NamedTuple):
    by_slot: tuple[int, ...]  # what each card counts
    cancelled: tuple[Line, ...]
    bonus: int  # points off, for four of a kind

    @property
    def total(self) -> int:
        return sum(self.by_slot) - self.bonus

    def cancelled_at(self, slot: int) -> list[Line]:
        return [line for line in self.cancelled if slot in line.slots]


def score(variant: Variant, grid: Iterable[Card | None]) -> Score:
    """Unknown cards count for nothing, so during play this is a subtotal."""
    ranks = [card and card.rank for card in grid]
    by_slot = [variant.rank_points[rank] if rank else 0 for rank in ranks]
    cancelled: list[Line] = []
    for line in lines_of(variant):
        rank = ranks[line.slots[0]]
        if rank and rank == ranks[line.slots[-1]] and all(ranks[slot] == rank for slot in line.slots):
            if variant.played_face_down and any(set(line.slots) & set(pair.slots) for pair in cancelled):
                continue  # a card is in one pair at most
            cancelled.append(line)
            for slot in line.slots:
                by_slot[slot] = cancelled_points(variant, rank)
    bonus = 0
    if variant.four_bonus:
        columns_by_rank = Counter(ranks[line.slots[0]] for line in cancelled)
        bonus = variant.four_bonus * sum(columns // 2 for columns in columns_by_rank.values())
    return Score(tuple(by_slot), tuple(cancelled), bonus)


def newly_cancelled(variant: Variant, before: Grid, after: Grid) -> list[Line]:
    """The lines that cancel in `after` and did not in `before`, but for a pair that only changed partners."""
    was, now = score(variant, before).cancelled, score(variant, after).cancelled

    def count(grid: Grid, lines: Iterable[Line], card: Card | None) -> int:
        return sum(bool(card and (each := grid[line.slots[0]]) and each.rank == card.rank) for line in lines)

    return [
        line
        for line in now
        if line not in was and count(after, now, card := after[line.slots[0]]) > count(before, was, card)
    ]


def cancelled_points(variant: Variant, rank: str) -> int:
    """What a card counts once it has cancelled."""
    return min(0, variant.rank_points[rank]) if variant.minus_keeps else 0


def out_penalty(variant: Variant, totals: Sequence[int], out: int) -> int:
    """What the seat that went out pays, given what each grid scores."""
    if variant.out_penalty == "none" or totals[out] == min(totals):
        return 0
    return OUT_PENALTY if variant.out_penalty == "ten" else max(0, totals[out])


def lines_of(variant: Variant) -> tuple[Line, ...]:
    """The columns from the left, then any rows from the top, then any diagonals."""
    return _lines(variant.rows, variant.columns, variant.lines)


@cache
def _lines(rows: int, columns: int, rule: str) -> tuple[Line, ...]:
    if rule == "none":
        return ()
    slots = tuple(range(rows * columns))
    lines = [Line("column", slots[first::columns]) for first in range(columns)]
    if rule != "columns":
        lines += [Line("row", slots[first : first + columns]) for first in slots[::columns]]
    if rule == "diagonals":
        lines += [
            Line("diagonal", slots[:: columns + 1]),
            Line("diagonal", slots[columns - 1 : -1 : columns - 1]),
        ]
    return tuple(lines)
