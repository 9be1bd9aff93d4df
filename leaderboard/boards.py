"""Which boards there are, and how each writes its scores."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from games.engine.variants import VARIANTS, Variant
from games.play.formats import Format
from games.table.drawing import signed

FORM_HOLES = 90
FORM_MATCHES = 5
SKILL_HOLES = 9  # holes with hints are left out, and one good hole should not top the board
HUNDREDTHS = 100


class Measure(StrEnum):
    BEST = "best"
    FORM = "form"
    SKILL = "skill"
    DAILY = "daily"


class Board(NamedTuple):
    format: Format
    measure: Measure = Measure.BEST
    period: str = ""  # a month or a day; empty for all time
    unaided: bool = False  # leaves out what was played with hints

    @property
    def key(self) -> str:
        """What its standings are filed under."""
        parts = (*self.format, self.measure, self.period, "unaided" if self.unaided else "")
        return "/".join(str(part) for part in parts if part)

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.format.variant]

    @property
    def averaged(self) -> bool:
        return self.measure in (Measure.FORM, Measure.SKILL)

    def written(self, points: int) -> str:
        """A standing's points as this board's score."""
        if self.averaged:
            return f"{points / HUNDREDTHS:.2f}".replace("-", "−")
        return signed(points if self.rules.ranked_from is None else self.rules.ranked_from - points)


def month_of(day: date) -> str:
    return f"{day:%Y-%m}"


def daily_board(chosen: Format, day: date) -> Board:
    return Board(chosen, Measure.DAILY, day.isoformat())
