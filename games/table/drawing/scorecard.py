"""Scores laid out as on a golfer's scorecard: holes across, nine to a block."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.results import Scores
from games.words.names import Name

BLOCK = 9  # holes


class Box(NamedTuple):
    score: int | None  # None until the hole is played
    best: bool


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


def nines(names: Sequence[Name], scorecard: Sequence[Scores], length: int, lowest: Scores = ()) -> list[Nine]:
    """`lowest` has each hole's best score, where more have played than are on this card."""
    lowest = lowest or tuple(map(min, scorecard))
    labels = ("1–9", f"10–{length}".removesuffix("–10")) if length > BLOCK else ("",)
    blocks = []
    for index, label in enumerate(labels):
        numbers = range(index * BLOCK + 1, min(length, (index + 1) * BLOCK) + 1)
        blocks.append(
            Nine(
                label,
                numbers,
                [_line(name, seat, scorecard, numbers, lowest) for seat, name in enumerate(names)],
            )
        )
    return blocks


def _line(name: Name, seat: int, scorecard: Sequence[Scores], numbers: range, lowest: Scores) -> ScoreRow:
    so_far = scorecard[: numbers.stop - 1]
    played = so_far[numbers.start - 1 :]
    boxes = [
        Box(scores[seat], scores[seat] == lowest[index])
        for index, scores in enumerate(played, numbers.start - 1)
    ]
    boxes += [Box(None, False)] * (len(numbers) - len(played))
    return ScoreRow(
        name, boxes, sum(scores[seat] for scores in played), sum(scores[seat] for scores in so_far)
    )
