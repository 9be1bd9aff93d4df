"""Lays charts out for `scorecards/chart.html`.

Places are percentages of the plot, so a chart fills any width while its text keeps its size.
"""

from collections.abc import Sequence
from datetime import datetime
from itertools import count
from math import ceil, floor
from typing import NamedTuple

from django.utils.translation import pgettext

from games.words.chances import in_percent
from games.words.phrases import signed

MOST_GAPS = 5  # between ruled lines


class Point(NamedTuple):
    x: float
    y: float
    label: str = ""


class Tick(NamedTuple):
    at: float
    label: str
    moment: datetime | None = None  # if the label is its date


class Bar(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Scale(NamedTuple):
    """The upright axis."""

    low: int
    high: int
    gap: int
    in_percent: bool = False

    def y(self, value: float) -> float:
        return round(100 * (self.high - value) / (self.high - self.low), 2)

    @property
    def ticks(self) -> list[Tick]:
        written = in_percent if self.in_percent else signed
        return [Tick(self.y(value), written(value)) for value in range(self.low, self.high + 1, self.gap)]

    @property
    def zero(self) -> float:
        return self.y(0)


class Chart(NamedTuple):
    scale: Scale
    across: Sequence[Tick]
    rows: Sequence[tuple[str, str]]  # the same in words
    line: Sequence[Point] = ()
    dots: Sequence[Point] = ()
    bars: Sequence[Bar] = ()
    dividers: Sequence[float] = ()  # upright lines
    cursors: Sequence[float] = ()  # bold ones


def scale_for(values: Sequence[float], most_gaps: int = MOST_GAPS) -> Scale:
    """Round numbers that take in every value, and zero."""
    least, most = min(0, *values), max(1, *values)
    gaps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    gap = next(gap for gap in gaps if ceil(most / gap) - floor(least / gap) <= most_gaps)
    return Scale(floor(least / gap) * gap, ceil(most / gap) * gap, gap)


def percent(part: float, whole: float) -> float:
    return round(100 * part / whole, 2)


def histogram(counts: dict[int, int], width: int) -> Chart:
    """How often each score came up, in bands `width` points wide."""
    lows = range(min(counts) // width * width, max(counts) + 1, width)
    heights = [sum(counts.get(score, 0) for score in range(low, low + width)) for low in lows]
    scale, bands = scale_for(heights), len(lows)
    edges = range(lows.start, lows[-1] + width + 1, width)
    labelled = width if bands <= 10 else 2 * width
    band = pgettext("a range of scores", "%(low)s to %(high)s")
    return Chart(
        scale,
        across=[
            Tick(percent(index, bands), signed(at)) for index, at in enumerate(edges) if at % labelled == 0
        ],
        rows=[
            (band % {"low": signed(low), "high": signed(low + width - 1)}, str(height))
            for low, height in zip(lows, heights, strict=True)
        ],
        bars=[
            Bar(percent(index, bands), scale.y(height), percent(1, bands), percent(height, scale.high))
            for index, height in enumerate(heights)
        ],
    )
