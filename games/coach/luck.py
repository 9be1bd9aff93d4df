"""A golfer's luck over all their holes, beside the range that chance gives."""

from collections.abc import Iterable
from math import ceil, floor, sqrt
from typing import Any, NamedTuple

from django.db.models import Count, F, Q, Sum
from django.db.models.functions import Mod
from django.db.models.lookups import Exact

from games.bots.marks import FIRST_TURN
from games.play.models import Golfer, HoleScore
from games.scorecards.charts import percent
from games.words.chances import tell_luck

FEWEST_HOLES = 9  # since the range is judged from the holes themselves
NINETEEN_IN_TWENTY = 1.96  # standard deviations


class Luck(NamedTuple):
    holes: int = 0
    points: int = 0  # in the golfer's favour
    low: int = 0
    high: int = 0

    @property
    def holes_needed(self) -> int:
        return max(0, FEWEST_HOLES - self.holes)

    @property
    def told(self) -> str:
        return tell_luck(self.points, self.holes, low=self.low, high=self.high)

    @property
    def across(self) -> dict[str, float]:
        """Where each figure lies in the picture, in percent."""
        reach = 1.4 * max(-self.low, self.high, abs(self.points), 1)
        at = {name: percent(getattr(self, name) + reach, 2 * reach) for name in ("points", "low", "high")}
        return at | {"width": round(at["high"] - at["low"], 2)}


def luck_of(golfer: Golfer) -> Luck:
    """The range is centred on what having the first turn more or less often than the others is worth."""
    leads: Exact[Any] = Exact(Mod(F("hole__number") - 1, F("seat__match__opponents") + 1), F("seat__number"))
    scores = HoleScore.objects.filter(seat__golfer=golfer, luck__isnull=False)
    tables: Iterable[Any] = scores.values_list("seat__match__variant", "seat__match__opponents").annotate(
        Count("pk"), led=Count("pk", filter=Q(leads)), points=Sum("luck"), squares=Sum(F("luck") * F("luck"))
    )
    holes, points, centre, variance = 0, 0.0, 0.0, 0.0
    for game, opponents, count, led, luck, squares in tables:
        holes, points, variance = holes + count, points + luck, variance + squares
        centre += FIRST_TURN[game] * (led - (count - led) / opponents)
    reach = NINETEEN_IN_TWENTY * sqrt(variance)
    return Luck(holes, round(points), floor(centre - reach), ceil(centre + reach))
