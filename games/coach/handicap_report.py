"""A handicap as its pages show it: its band, its trend, and what a match did to it."""

from functools import cached_property
from typing import NamedTuple

from games.bots.handicapping import FEWEST_HOLES, SETTLING_HOLES, Handicap
from games.bots.marks import MARKS, Band, band_of, bands
from games.coach.handicap import Counted, handicap_history
from games.engine.variants import Variant
from games.play.models import Golfer, Seat
from games.scorecards.charts import Chart
from games.scorecards.trends import MOST_DOTS, line_chart
from games.words.handicaps import tell_holes_needed, tell_new_handicap, tell_trend
from games.words.matches import SHORT_LEVEL_NAMES

HOLES_PER_DOT = 9
LATELY = 45  # holes


class Rung(NamedTuple):
    band: Band
    marks: list[tuple[str, float]]  # of the levels that fall in it, with their names


class HandicapReport:
    def __init__(self, golfer: Golfer | None, game: Variant) -> None:
        self.game, counted = game, Counted(golfer.pk if golfer else None, game.key)
        self.history = handicap_history(counted, earlier_holes=HOLES_PER_DOT * (MOST_DOTS - 1))

    @cached_property
    def handicap(self) -> Handicap | None:
        return self.history.handicap

    @property
    def holes_to_settle(self) -> int:
        """At the least."""
        return max(0, SETTLING_HOLES - len(self.history.fair))

    @property
    def band(self) -> Band | None:
        return band_of(self.game.key, self.handicap.points) if self.handicap else None

    @property
    def ladder(self) -> list[Rung]:
        game = self.game.key
        marks = [(str(SHORT_LEVEL_NAMES[level]), mark) for level, mark in MARKS[game].items()]
        return [
            Rung(band, [mark for mark in marks if band_of(game, mark[1]) == band]) for band in bands(game)
        ]

    @property
    def trend(self) -> str:
        holes = min(LATELY, len(self.history.fair) - FEWEST_HOLES)
        if not self.handicap or holes < 1 or not (earlier := self.history.holes_ago(holes).handicap):
            return ""
        return tell_trend(self.handicap.points - earlier.points, holes)

    @cached_property
    def chart(self) -> Chart | None:
        fair = self.history.fair
        steps = range(0, len(fair), HOLES_PER_DOT)[:MOST_DOTS]
        earlier = ((fair[holes].ended_at, self.history.holes_ago(holes).handicap) for holes in steps[::-1])
        dots = [(moment, handicap.points) for moment, handicap in earlier if handicap]
        return line_chart(dots) if len(dots) > 1 else None


def tell_movement(seat: Seat) -> str:
    """What this seat's match did, as things stood when it ended."""
    assert seat.ended_at
    counted = Counted(seat.golfer_id, seat.match.variant, until=seat.ended_at)
    history = handicap_history(counted)
    if not (after := history.handicap):
        return tell_holes_needed(history.holes_needed, used_hints=bool(seat.hints))
    before = handicap_history(counted._replace(without_seat=seat.pk)).handicap
    return tell_new_handicap(before, after)
