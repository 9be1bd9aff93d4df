"""What contests, the coach, the stats and the boards have to say at a table."""

from contextlib import suppress

from django.urls import reverse
from django.utils.translation import gettext as _

from games.coach.handicap_report import tell_movement
from games.coach.summary import tell_luck_and_choices
from games.contests.commentary import banner_for, group_links, live_link, results_link, warning_for
from games.contests.daily.results import tell_daily_place
from games.friends.commentary import after_match, for_player
from games.play.models import DamagedMatchError
from games.scorecards.milestones import other_level, tell_personal_best
from games.table.commentary import Commentary, Link
from games.table.viewers import Viewer
from golfsite.accounts.notifying.reminders import is_reminded
from leaderboard.boards import Board
from leaderboard.forms import board_url
from leaderboard.words import tell_best_place


def comment_on(viewer: Viewer) -> Commentary:
    seat, match = viewer.seat, viewer.match
    if match.kind.among_friends:
        return after_match(viewer, _on_result(viewer)) if seat.finished else for_player(viewer, is_reminded)
    if seat.finished:
        return _on_result(viewer)
    return Commentary(warning=warning_for(seat), live_link=live_link(match) if seat.playing else None)


def _on_result(viewer: Viewer) -> Commentary:
    seat, match = viewer.seat, viewer.match
    findings = {"luck": _luck_and_choices(viewer)}
    of_match = Commentary(
        banner=banner_for(seat),
        results_link=results_link(match),
        findings=list(findings.items()),
        links=group_links(viewer),
    )
    if viewer.on_device:  # the ending is everyone's, and each has a review of their own
        return Commentary()
    if viewer.claim:  # the rest tells of the member's other matches
        return of_match
    findings |= {
        "personal-best": tell_personal_best(seat),
        "daily-place": tell_daily_place(seat),
    }
    links = list(of_match.links)
    if match.ranks:
        findings["board-place"] = tell_best_place(seat)
        links.append(Link(_("Leaderboard"), board_url(Board(match.format))))
    if match.counts_for_handicap:
        findings["handicap"] = tell_movement(seat)
        links.append(Link(_("Handicap"), reverse("handicap", query={"variant": match.variant})))
    return of_match._replace(findings=list(findings.items()), links=links, other_level=other_level(seat))


def _luck_and_choices(viewer: Viewer) -> str:
    with suppress(DamagedMatchError):
        if told := tell_luck_and_choices(viewer):
            return _measured(viewer, told)
    return ""


def _measured(viewer: Viewer, told: str) -> str:
    """Says against whom, unless its figures add up to the gap between the two places shown."""
    if viewer.match.kind.rivals_elsewhere:
        return _("Against the computer: %(findings)s") % {"findings": told}
    return (
        told if viewer.only_opponent else _("Against the others’ average: %(findings)s") % {"findings": told}
    )
