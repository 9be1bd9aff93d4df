"""A finished attempt beside Pro and the other players. None of it may be shown any sooner."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from django.db.models import Avg, Count, Exists, Min, OuterRef
from django.utils.dateformat import format as format_date

from games.contests.attempts import attempts
from games.play.models import HoleScore, Seat, Status, StoredMatch
from games.table.drawing import signed

MOST_ATTEMPTS = 300  # the latest stand for all, so that a busy day costs no more to show

VERBS = {Status.WON: "Beat", Status.DRAWN: "Drew with", Status.LOST: "Lost to"}
BETTER, LEVEL, WORSE = "🟩", "🟨", "⬜"


class HoleResult(NamedTuple):
    number: int
    own: int
    pro: int  # from the same seat
    average: float
    best: int

    @property
    def square(self) -> str:
        """Against Pro on the same cards, which says nothing of how good the cards were."""
        return BETTER if self.own < self.pro else LEVEL if self.own == self.pro else WORSE


class DailyResult(NamedTuple):
    seat: Seat
    holes: list[HoleResult]
    compared: int  # how many attempts the averages are of

    @property
    def pro_total(self) -> int:
        return sum(hole.pro for hole in self.holes)

    @property
    def average_total(self) -> float:
        return sum(hole.average for hole in self.holes)

    @property
    def is_sampled(self) -> bool:
        return self.compared == MOST_ATTEMPTS


def daily_result(seat: Seat, pro_scores: Sequence[int]) -> DailyResult | None:
    """None if the match is damaged and lacks a hole."""
    own = dict(seat.scores.values_list("hole__number", "score"))
    if len(own) != seat.match.length or seat.match.course_id is None:
        return None
    finished = attempts(seat.match.course_id).finished().filter(match=OuterRef("pk"))
    # Asked of the matches, whose index is in this order.
    latest = StoredMatch.objects.filter(Exists(finished), course=seat.match.course_id).order_by("-pk")
    by_hole = (
        HoleScore.objects.filter(seat__match__in=latest[:MOST_ATTEMPTS])
        .values_list("hole__number")
        .annotate(Avg("score"), Min("score"), Count("pk"))
        .order_by("hole__number")
    )
    holes = [
        HoleResult(number, own[number], pro_scores[number - 1], mean, best)
        for number, mean, best, _ in by_hole
    ]
    return DailyResult(seat, holes, compared=max((compared for *_, compared in by_hole), default=0))


def share_text(result: DailyResult, day: date, streak: int, link: str) -> str:
    """Names no card and no hole's score."""
    seat = result.seat
    margin = abs(seat.total - seat.rival_total)
    outcome = f"{VERBS[Status(seat.status)]} Pro" + (f" by {margin}" if margin else "")
    lines = [
        f"{seat.match.rules.name}, daily course of {format_date(day, 'j M Y')}",
        "".join(hole.square for hole in result.holes),
        f"Total {signed(seat.total)} · {outcome}" + (f" · {streak}-day streak" if streak > 1 else ""),
        link,
    ]
    return "\n".join(lines)
