"""Scores laid out as on a golfer's scorecard: holes across, nine to a block."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.results import Scores
from games.words.names import Name

BLOCK = 9  # holes


class Box(NamedTuple):
    score: int | None  # None until they have played the hole
    best: bool
    hole: int


class ScoreRow(NamedTuple):
    name: Name
    boxes: list[Box]
    subtotal: int  # of this nine
    total: int  # of this nine and any before it, less any allowance


class Nine(NamedTuple):
    label: str  # for its subtotal; empty when the match has only this nine
    numbers: range
    lines: list[ScoreRow]
    net: bool = False

    def less(self, allowances: Scores) -> "Nine":
        paired = zip(self.lines, allowances, strict=True)
        return self._replace(lines=[line._replace(total=line.total - off) for line, off in paired], net=True)


def nines(names: Sequence[Name], scorecard: Sequence[Sequence[int | None]], length: int) -> list[Nine]:
    blocks = []
    for first in range(1, length + 1, BLOCK):
        numbers = range(first, min(length + 1, first + BLOCK))
        label = f"{first}–{numbers[-1]}".removesuffix(f"–{first}") if length > BLOCK else ""
        blocks.append(
            Nine(label, numbers, [_line(name, seat, scorecard, numbers) for seat, name in enumerate(names)])
        )
    return blocks


def _line(name: Name, seat: int, scorecard: Sequence[Sequence[int | None]], numbers: range) -> ScoreRow:
    boxes = []
    for number in numbers:
        scores = scorecard[number - 1] if number <= len(scorecard) else None
        own = scores[seat] if scores else None
        best = own is not None and all(other is None or own <= other for other in scores or ())
        boxes.append(Box(own, best, number))
    total = sum(scores[seat] or 0 for scores in scorecard[: numbers[-1]])
    return ScoreRow(name, boxes, sum(box.score or 0 for box in boxes), total)
