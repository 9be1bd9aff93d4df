"""A finished attempt beside Pro and the other players. None of it may be shown any sooner."""

from datetime import date
from typing import NamedTuple

from django.db.models import Exists, OuterRef

from games.contests.holes import HoleByHole, HoleResult, hole_by_hole, pro_scorecard, scorecards
from games.play.models import Course, Match, Seat
from games.words.daily import describe_course, describe_round, tell_no_daily_place, tell_place_on_daily_board
from leaderboard.boards import daily_board
from leaderboard.ranking import own_row

MOST_ATTEMPTS = 300  # only the latest are averaged, so that a busy day costs no more to show

BETTER, LEVEL, WORSE = "🟩", "🟨", "⬜"


class DailyResult(NamedTuple):
    seat: Seat
    by_hole: HoleByHole
    compared: int  # how many attempts the averages are of

    @property
    def is_sampled(self) -> bool:
        return self.compared == MOST_ATTEMPTS


def daily_result(seat: Seat) -> DailyResult | None:
    """None if the match is damaged and lacks a hole."""
    match, own = seat.match, scorecards([seat.pk])[seat.pk]
    if len(own) != match.length or match.course is None:
        return None
    whole = [
        scores for scores in scorecards(_latest_finishers(match.course)).values() if len(scores) == len(own)
    ]
    return DailyResult(seat, hole_by_hole(own, pro_scorecard(match.course, match.format), whole), len(whole))


def _latest_finishers(course: Course) -> list[int]:
    finished = Seat.objects.people().finished().filter(match=OuterRef("pk"), extra_attempt=False)
    # Asked of the matches, whose index is in this order.
    latest = Match.objects.filter(Exists(finished), course=course).order_by("-pk")[:MOST_ATTEMPTS]
    return list(Seat.objects.people().filter(match__in=latest).values_list("pk", flat=True))


def share_text(result: DailyResult, day: date, streak: int, link: str) -> str:
    """Names no card and no hole's score."""
    seat = result.seat
    lines = [
        describe_course(seat.match.rules, day),
        "".join(map(_square, result.by_hole.holes)),
        describe_round(seat.total, seat.match.seating[-1].name, seat.rival_total, streak),
        link,
    ]
    return "\n".join(lines)


def _square(hole: HoleResult) -> str:
    """Against Pro on the same cards, which says nothing of how good the cards were."""
    return BETTER if hole.beat_pro else LEVEL if hole.own == hole.pro else WORSE


def tell_daily_place(seat: Seat) -> str:
    """For a finished match. Empty unless it was a daily course."""
    if not (day := seat.match.day):
        return ""
    if seat.extra_attempt or not (own := own_row(daily_board(seat.match.format, day), seat.golfer)):
        return tell_no_daily_place(extra_attempt=seat.extra_attempt)
    return tell_place_on_daily_board(own.place, listed=own.standing.listed)
