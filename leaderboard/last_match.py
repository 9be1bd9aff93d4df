"""The visitor's latest match: which board it leads to, and why a board does not have it."""

from django.db.models import F
from django.utils.translation import gettext as _

from games.play.formats import ranked_opponents
from games.play.models import Seat, SeatQuerySet
from games.words.matches import short_game_name
from games.words.phrases import either
from leaderboard.boards import Board, Measure
from leaderboard.forms import parameters


def last_match(seats: SeatQuerySet) -> Seat | None:
    """The latest to end or, failing that, to begin."""
    seats = seats.dealt().without_unplayed().with_matches()
    return seats.order_by(F("ended_at").desc(nulls_last=True), "-pk").first()


def board_to_open(seats: SeatQuerySet, game: str | None) -> dict[str, str]:
    """That of their latest match of this game that has one."""
    if game is None:
        return {}
    seats = seats.filter(match__variant=game)
    if ranked := next(
        (each for each in seats.finished().with_matches().latest_ended() if each.match.ranks), None
    ):
        return parameters(Board(ranked.match.format))
    last = last_match(seats.where_kind(lambda kind: kind.player_chooses_format))
    return {"variant": game, "level": last.match.level if last else ""}


def why_not_on(board: Board, seat: Seat | None) -> str:
    """For their last match of this board's game. Empty if it counts here."""
    if seat is None or board.measure is Measure.HANDICAP:
        return ""
    match = seat.match
    return _why_not(board, seat) % {
        "game": short_game_name(match.rules),
        "length": match.length,
        "holes": either(match.rules.ranked_lengths),
        "terms": match.format.terms,
    }


def _why_not(board: Board, seat: Seat) -> str:
    match = seat.match
    if match.kind.among_friends:
        return _("Your last %(game)s match was with friends. Only matches against the computer count here.")
    if match.day:
        return _("Your last %(game)s match was the daily course, which has a board of its own.")
    if not match.kind.ranks:
        return _("Your last %(game)s match was a challenge, an event or a round. Those do not count here.")
    if match.house_rules:
        return _("Your last %(game)s match had house rules. Only the usual rules count here.")
    if match.length == 1:
        return _("Your last %(game)s match was a quick round. A board takes matches of %(holes)s holes.")
    if match.length not in match.rules.ranked_lengths:
        return _("Your last %(game)s match had %(length)s holes. A board takes matches of %(holes)s.")
    if match.opponents not in ranked_opponents(match.rules):
        return _("Your last %(game)s match had more opponents than its boards take.")
    if board.measure is Measure.BEST and seat.playing:
        return _("Your last %(game)s match is not finished, so it has no place here.")
    if board.measure is Measure.BEST and not seat.finished:
        return _("You gave up your last %(game)s match, so it has no place here.")
    return (
        "" if match.format == board.format else _("Your last %(game)s match is on another board: %(terms)s.")
    )
