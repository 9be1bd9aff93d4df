"""The days on which a golfer finished a daily course."""

from datetime import date, timedelta
from typing import NamedTuple

from games.play.kinds import DAILY
from games.play.models import Golfer, Seat, today

WEEKS_SHOWN = 5


class CalendarDay(NamedTuple):
    date: date
    game: str | None  # one that the golfer finished, if any


class Streak(NamedTuple):
    games: dict[date, str]  # by the day of their course
    today: date

    @property
    def length(self) -> int:
        """Days in a row. It holds until today is over."""
        last, length = self.today if self.today in self.games else self.today - timedelta(days=1), 0
        while last - timedelta(days=length) in self.games:
            length += 1
        return length

    @property
    def weeks(self) -> list[list[CalendarDay]]:
        """From Monday, ending with this week."""
        first = self.today - timedelta(days=self.today.weekday(), weeks=WEEKS_SHOWN - 1)
        weeks = ([first + timedelta(weeks=week, days=day) for day in range(7)] for week in range(WEEKS_SHOWN))
        return [[CalendarDay(day, self.games.get(day)) for day in week] for week in weeks]


def streak(golfer: Golfer | None) -> Streak:
    seats = Seat.objects.filter(golfer=golfer, match__kind_key=DAILY.key) if golfer else Seat.objects.none()
    finished = seats.finished().order_by("pk").values_list("match__course__day", "match__variant")
    return Streak({day: game for day, game in finished if day}, today())
