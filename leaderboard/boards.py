"""Which boards there are, and how each writes its scores."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from django.utils.formats import number_format

from games.bots.levels import Level
from games.bots.marks import MARKS, bands, good_total
from games.engine.variants import VARIANTS, Variant
from games.play.formats import Format, default_format
from games.words.phrases import signed

FORM_HOLES = 90
FORM_MATCHES = 5
HUNDREDTHS = 100


class Measure(StrEnum):
    BEST = "best"
    FORM = "form"
    HANDICAP = "handicap"
    DAILY = "daily"
    DAILY_LOST = "daily-lost"  # the same rounds, by their points lost


class Board(NamedTuple):
    format: Format
    measure: Measure = Measure.BEST
    period: str = ""  # a month or a day; empty for all time
    unaided: bool = False  # leaves out what was played with hints

    @property
    def key(self) -> str:
        """What its standings are filed under. A game has one Handicap board for all its formats."""
        if self.measure is Measure.HANDICAP:
            return f"{self.format.variant}/{self.measure}"
        parts = (*self.format, self.measure, self.period, "unaided" if self.unaided else "")
        return "/".join(str(part) for part in parts if part)

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.format.variant]

    @property
    def averaged(self) -> bool:
        return self.measure in (Measure.FORM, Measure.HANDICAP)

    def written(self, points: int) -> str:
        """A standing's points as this board's score."""
        if self.averaged or self.measure is Measure.DAILY_LOST:
            decimals = 2 if self.measure is Measure.FORM else 1
            rounded = f"{points / HUNDREDTHS:.{decimals}f}"  # number_format would cut it short
            return number_format(rounded, decimals).replace("-", "−")
        return signed(points if self.rules.ranked_from is None else self.rules.ranked_from - points)

    @property
    def good_score(self) -> str:
        """About what Pro gets. The Handicap board has `good_handicaps` instead."""
        total = good_total(self.format.variant, self.format.opponents + 1, self.format.length)
        return signed(round(total / self.format.length)) if self.averaged else self.written(total)

    @property
    def good_handicaps(self) -> dict[str, float | None]:
        expert, strong, *_ = bands(self.format.variant)
        return {
            "expert": expert.below,
            "strong": strong.below,
            "club": MARKS[self.format.variant][Level.CLUB],
        }


def month_of(day: date) -> str:
    return f"{day:%Y-%m}"


def handicap_board(game: str) -> Board:
    return Board(default_format(VARIANTS[game]), Measure.HANDICAP)


def daily_board(chosen: Format, day: date) -> Board:
    return Board(chosen, Measure.DAILY, day.isoformat())
