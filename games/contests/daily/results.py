"""A finished attempt beside Pro and the other players. None of it may be shown any sooner."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from statistics import fmean
from typing import NamedTuple

from django.db.models import Exists, OuterRef
from django.utils.dateformat import format as format_date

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
    own = list(seat.scores.order_by("hole_id").values_list("score", flat=True))
    if len(own) != seat.match.length or seat.match.course_id is None:
        return None
    scorecards = [scores for scores in _latest_scorecards(seat.match.course_id) if len(scores) == len(own)]
    holes = [
        HoleResult(index + 1, own[index], pro_scores[index], fmean(scores), min(scores))
        for index, scores in enumerate(zip(*scorecards, strict=True))
    ]
    return DailyResult(seat, holes, len(scorecards))


def _latest_scorecards(course_id: int) -> Iterable[list[int]]:
    """The hole scores of each of the latest finished attempts."""
    finished = Seat.objects.people().finished().filter(match=OuterRef("pk"), extra_attempt=False)
    # Asked of the matches, whose index is in this order.
    latest = StoredMatch.objects.filter(Exists(finished), course=course_id).order_by("-pk")[:MOST_ATTEMPTS]
    # Listed first, and with no join to the holes, or PostgreSQL may scan them all.
    seats = list(Seat.objects.people().filter(match__in=latest).values_list("pk", flat=True))
    scorecards = defaultdict(list)
    in_order_played = HoleScore.objects.filter(seat__in=seats).order_by("hole_id")
    for seat, score in in_order_played.values_list("seat", "score"):
        scorecards[seat].append(score)
    return scorecards.values()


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
