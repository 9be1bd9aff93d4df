"""Scores laid out as on a golfer's scorecard: holes across, nine to a block."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from games.bots.par import Feat, Par, feat_of
from games.engine.results import Scores
from games.words.names import Name

BLOCK = 9  # holes


class Box(NamedTuple):
    score: int | None  # None until they have played the hole
    best: bool
    hole: int
    feat: Feat | None = None

    @property
    def style(self) -> str:
        return " ".join(filter(None, ["best-score" * self.best, self.feat]))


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


Scorecard = Sequence[Sequence[int | None]]  # by hole, then by seat
Missed = Collection[tuple[int, int]]  # each hole and seat whose score was given rather than played for


def nines(
    names: Sequence[Name], scorecard: Scorecard, length: int, missed: Missed = (), par: Par | None = None
) -> list[Nine]:
    blocks = []
    for first in range(1, length + 1, BLOCK):
        numbers = range(first, min(length + 1, first + BLOCK))
        label = f"{first}–{numbers[-1]}".removesuffix(f"–{first}") if length > BLOCK else ""
        lines = [_line(name, seat, scorecard, numbers, missed, par) for seat, name in enumerate(names)]
        blocks.append(Nine(label, numbers, lines))
    return blocks


def _line(
    name: Name, seat: int, scorecard: Scorecard, numbers: range, missed: Missed, par: Par | None
) -> ScoreRow:
    boxes = [_box(scorecard, number, seat, missed, par) for number in numbers]
    total = sum(scores[seat] or 0 for scores in scorecard[: numbers[-1]])
    return ScoreRow(name, boxes, sum(box.score or 0 for box in boxes), total)


def _box(scorecard: Scorecard, hole: int, seat: int, missed: Missed, par: Par | None) -> Box:
    if hole > len(scorecard):
        return Box(None, False, hole)
    scores = scorecard[hole - 1]
    played = {
        each: score for each, score in enumerate(scores) if score is not None and (hole, each) not in missed
    }
    return Box(
        scores[seat],
        seat in played and played[seat] == min(played.values()),
        hole,
        feat_of(par, played.get(seat)),
    )
