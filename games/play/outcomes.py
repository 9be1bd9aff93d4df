"""Who won a match. Cards that the computer played for someone who had gone win nothing."""

from collections.abc import Collection

from games.engine.match import Scores, result
from games.play.models import Status, StoredMatch


def stayers(match: StoredMatch) -> list[int]:
    """Their seat numbers."""
    return [seat.number for seat in match.seating if not seat.abandoned]


def status_among(staying: Collection[int], totals: Scores, number: int) -> Status:
    return Status(result([totals[number], *(totals[other] for other in staying if other != number)], 0))


def rival_total(totals: Scores, number: int, staying: Collection[int] = ()) -> int:
    """The lowest of the other seats' totals: of those `staying`, if there are any."""
    others = [other for other in range(len(totals)) if other != number]
    return min(totals[other] for other in [other for other in others if other in staying] or others)
