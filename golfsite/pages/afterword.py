"""What the coach, the stats and the boards have to say at the end of a match."""

from contextlib import suppress

from django.urls import reverse

from games.coach.handicap_report import tell_movement
from games.coach.summary import tell_luck_and_choices
from games.contests.daily.results import tell_daily_place
from games.play.kinds import Link
from games.play.models import DamagedMatchError
from games.play.point_of_view import PointOfView
from games.scorecards.milestones import other_level, tell_personal_best
from games.table.ending import Afterword
from leaderboard.boards import Board
from leaderboard.forms import board_url
from leaderboard.words import tell_best_place


def write_afterword(pov: PointOfView) -> Afterword:
    seat, match = pov.seat, pov.match
    findings = {
        "luck": _luck_and_choices(pov),
        "personal-best": tell_personal_best(seat),
        "daily-place": tell_daily_place(seat),
    }
    links = []
    if match.ranks:
        findings["board-place"] = tell_best_place(seat)
        links.append(Link("Leaderboard", board_url(Board(match.format))))
    if match.counts_for_handicap:
        findings["handicap"] = tell_movement(seat)
        links.append(Link("Handicap", reverse("handicap", query={"variant": match.variant})))
    return Afterword(findings, links, other_level(seat))


def _luck_and_choices(pov: PointOfView) -> str:
    with suppress(DamagedMatchError):
        if told := tell_luck_and_choices(pov):
            return _measured_against(pov) + told
    return ""


def _measured_against(pov: PointOfView) -> str:
    """Unless its figures add up to the gap between the two places shown."""
    if pov.match.policy.rivals_elsewhere:
        return "Against the computer: "
    return "" if pov.only_opponent else "Against the others’ average: "
