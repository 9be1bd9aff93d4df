"""What contests, the coach, the stats and the boards have to say at a table."""

from collections import Counter

from django.utils.translation import gettext as _

from games.coach.handicap_report import tell_movement
from games.contests.commentary import banner_for, group_links, live_link, results_link, warning_for
from games.contests.daily.results import tell_daily_place
from games.friends.commentary import after_match, for_player
from games.play.models import Status
from games.scorecards.milestones import other_level, tell_personal_best
from games.table.commentary import Commentary, Link
from games.table.viewers import Viewer
from games.words.par import tell_feats
from golfsite.accounts.notifying.reminders import is_reminded
from golfsite.pages.results import feats_of, result_to_share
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
    """What the play cost is left to the review, so that the result is enjoyed first."""
    seat, match = viewer.seat, viewer.match
    if viewer.on_device:  # the ending is everyone's
        return Commentary(telling=result_to_share(viewer, Counter()))
    feats = feats_of(seat)
    findings = tell_feats(feats)
    of_match = Commentary(
        banner=banner_for(seat),
        results_link=results_link(match),
        findings=list(findings.items()),
        links=group_links(viewer),
        telling=result_to_share(viewer, feats),
    )
    if viewer.claim:  # the rest tells of the member's other matches
        return of_match
    findings["daily-place"] = tell_daily_place(seat)
    links = list(of_match.links)
    if match.day and of_match.results_link:
        links.append(Link(_("Share the result"), f"{of_match.results_link.url}#share"))
    if match.ranks:
        findings["board-place"] = tell_best_place(seat)
        links.append(Link(_("Leaderboard"), board_url(Board(match.format))))
    best = tell_personal_best(seat)
    return of_match._replace(
        personal_best=best,
        findings=list(findings.items()),
        handicap=tell_movement(seat) if match.counts_for_handicap else "",
        links=links,
        other_level=None if best and seat.outcome == Status.LOST else other_level(seat),
    )
