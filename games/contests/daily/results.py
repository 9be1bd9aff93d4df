"""A finished attempt beside Pro and the field. None of it may be shown any sooner."""

from datetime import date
from typing import NamedTuple

from django.db.models import Avg, Count, Min
from django.utils.dateformat import format as format_date

from games.contests.daily.services import pro_scores
from games.play.models import FINISHED, Kind, Status, StoredHole, StoredMatch
from games.table.drawing import signed

FIELD_SIZE = 300  # the latest cards stand for the field, so that a busy day costs no more to show

VERBS = {Status.WON: "Beat", Status.DRAWN: "Drew with", Status.LOST: "Lost to"}
BETTER, LEVEL, WORSE = "🟩", "🟨", "⬜"


class HoleResult(NamedTuple):
    number: int
    own: int
    pro: int  # from the same seat
    field: float
    best: int

    @property
    def square(self) -> str:
        """Against Pro on the same cards, which says nothing of how good the cards were."""
        return BETTER if self.own < self.pro else LEVEL if self.own == self.pro else WORSE


class Result(NamedTuple):
    match: StoredMatch
    holes: list[HoleResult]
    cards: int  # in the field

    @property
    def pro_total(self) -> int:
        return sum(hole.pro for hole in self.holes)

    @property
    def field_total(self) -> float:
        return sum(hole.field for hole in self.holes)

    @property
    def field_is_sampled(self) -> bool:
        return self.cards == FIELD_SIZE


def result(match: StoredMatch) -> Result | None:
    """None if the match is damaged and lacks a hole."""
    own = dict(match.holes.values_list("number", "score"))
    if len(own) != match.length:
        return None
    finished = StoredMatch.objects.filter(
        course=match.course_id, kind=Kind.DAILY, status__in=FINISHED, spare=False
    )
    field = (
        StoredHole.objects.filter(match__in=finished.order_by("-pk")[:FIELD_SIZE])
        .values_list("number")
        .annotate(Avg("score"), Min("score"), Count("pk"))
        .order_by("number")
    )
    pro = pro_scores(match)
    holes = [HoleResult(number, own[number], pro[number - 1], mean, best) for number, mean, best, _ in field]
    return Result(match, holes, cards=max((cards for *_, cards in field), default=0))


def share_text(result: Result, day: date, streak: int, link: str) -> str:
    """Names no card and no hole's score."""
    match = result.match
    margin = abs(match.total - match.rival_total)
    outcome = f"{VERBS[Status(match.status)]} Pro" + (f" by {margin}" if margin else "")
    lines = [
        f"{match.rules.name}, daily course of {format_date(day, 'j M Y')}",
        "".join(hole.square for hole in result.holes),
        f"Total {signed(match.total)} · {outcome}" + (f" · {streak}-day streak" if streak > 1 else ""),
        link,
    ]
    return "\n".join(lines)
