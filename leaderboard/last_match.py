"""The visitor's latest match: which board it leads to, and why a board does not have it."""

from django.utils.translation import gettext as _

from games.play.formats import ranked_opponents
from games.play.models import Seat, SeatQuerySet
from games.words.phrases import either
from leaderboard.boards import Board, Measure
from leaderboard.forms import parameters


def last_match(seats: SeatQuerySet) -> Seat | None:
    """The latest that they finished or, failing that, began."""
    seats = seats.dealt().without_unplayed().with_matches()
    return seats.finished().order_by("-ended_at", "-pk").first() or seats.order_by("-pk").first()


def board_to_open(seats: SeatQuerySet) -> dict[str, str]:
    """Of the game that they last played, the board of their latest match that has one."""
    if not (last := last_match(seats)):
        return {}
    alike = seats.filter(match__variant=last.match.variant).finished().with_matches().latest_ended()
    ranked = last if last.match.ranks else next((seat for seat in alike if seat.match.ranks), None)
    if ranked:
        return parameters(Board(ranked.match.format))
    level = last.match.level if last.match.kind.player_chooses_format else ""
    return {"variant": last.match.variant, "level": level}


def why_not_on(board: Board, seat: Seat | None) -> str:
    """For their last match of this board's game. Empty if it counts here."""
    if seat is None or board.measure is Measure.HANDICAP:
        return ""
    match = seat.match
    if match.kind.among_friends:
        return _("Your last match was with friends. Only matches against the computer count here.")
    if not match.kind.ranks:
        return _("Your last match was in a contest, which has standings of its own.")
    if match.house_rules:
        return _("Your last match had house rules. Only the usual rules count here.")
    if match.length not in match.rules.ranked_lengths:
        told = _("Your last match was a quick round. A board takes matches of %(holes)s holes.")
        other = _("Your last match had %(length)s holes. A board takes matches of %(holes)s.")
        values = {"length": match.length, "holes": either(match.rules.ranked_lengths)}
        return (told if match.length == 1 else other) % values
    if match.opponents not in ranked_opponents(match.rules):
        return _("Your last match had more opponents than any board takes.")
    if not seat.finished:
        return (
            _("Your last match is not finished, so it has no place here.")
            if board.measure is Measure.BEST
            else ""
        )
    if match.format != board.format:
        return _("Your last match is on another board: %(terms)s.") % {"terms": match.format.terms}
    return ""
