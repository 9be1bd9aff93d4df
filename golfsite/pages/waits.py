"""The rows of the home page: what waits for the visitor, and the rest of their things."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.contests.commentary import title_of, warning_for
from games.friends.agenda import Line
from games.play.kinds import EVENT
from games.play.models import Seat
from games.scorepad.card import Card
from games.table.viewers import Viewer
from games.words.friends import first_to_run_out, tell_time_left
from games.words.matches import game_name
from games.words.names import isolated, shown_name
from games.words.phrases import listed, signed


class Row(NamedTuple):
    id: str
    title: str
    news: list[str]  # labels, in bold
    details: list[str]
    label: str  # of its one button
    url: str
    posts: bool = False


def is_awaited(seat: Seat) -> bool:
    if seat.match.kind is EVENT or seat.match.day:  # a room may be waiting, or the day ending
        return not warning_for(seat)
    return any(each.waited_for_since for each in seat.on_device) or (seat.invited and not seat.match.dealt)


def match_row(seat: Seat) -> Row:
    viewer, match = Viewer(seat), seat.match
    friends = listed(viewer.opponent_names) if match.kind.among_friends else ""
    title = _("With %(names)s") % {"names": friends} if friends else isolated(title_of(match))
    label = pgettext("verb", "Play") if is_awaited(seat) else _("Continue")
    row = Row(f"match-{match.code}", title, [], [], label, viewer.url)
    if not match.dealt:
        return row._replace(
            news=[_("Your friends want to play again.") if seat.invited else _("Waiting for the deal.")]
        )
    return row._replace(
        news=list(filter(None, [_whose_turn(viewer), _time_left(viewer), warning_for(seat)])),
        details=[
            game_name(match.rules) if friends else capfirst(match.terms),
            _("Hole %(number)s of %(length)s") % {"number": match.hole_number, "length": match.length},
            *([_totals(viewer)] if match.hole_number > 1 else []),
        ],
    )


def action_row(line: Line) -> Row:
    assert line.waits
    group, (text, label, url) = line.group, line.waits
    return Row(f"waits-{group.pk}", isolated(group.title), [text], [], label, url, posts=True)


def group_row(line: Line, *, told: bool) -> Row:
    """What waits in it is left out if another row has `told` that."""
    group, news = line.group, [line.waits.text] if line.waits and not told else []
    label = pgettext("verb", "View")
    return Row(
        f"group-{group.pk}", isolated(group.title), news, [line.standing], label, group.get_absolute_url()
    )


def pad_row(card: Card) -> Row:
    row = Row(
        "last-pad", _("Score pad"), [], [listed(card.names)], _("Continue"), card.pad.get_absolute_url()
    )
    again = reverse("pad_again", args=[card.pad.code])
    return row._replace(label=_("Play again"), url=again, posts=True) if card.finished else row


def challenge_row(attempt: Seat) -> Row:
    assert attempt.match.course
    own, name = attempt.match.course.challenge.seat, isolated(shown_name(attempt.player_name) or _("A guest"))
    scored = _("%(name)s scored %(theirs)s to your %(yours)s")
    title = scored % {"name": name, "theirs": signed(attempt.total), "yours": signed(own.total)}
    url = reverse("challenge_result", args=[own.match.code, attempt.match_id])
    return Row(f"attempt-{attempt.match_id}", title, [], [title_of(attempt.match)], _("Compare"), url)


def _totals(viewer: Viewer) -> str:
    seat, name = viewer.seat, viewer.only_opponent
    told = _("You %(own)s, %(name)s %(theirs)s") if name else _("You %(own)s, best opponent %(theirs)s")
    return told % {"own": signed(seat.total), "name": name, "theirs": signed(seat.rival_total)}


def _whose_turn(viewer: Viewer) -> str:
    if viewer.seat.waited_for_since and not viewer.on_device:
        return _("Your turn")
    names = [
        viewer.names[seat.number] for seat in viewer.match.seating if seat.playing and seat.waited_for_since
    ]
    if len(names) == 1:
        return _("%(name)s’s turn") % {"name": names[0]}
    return _("Waiting for %(names)s") % {"names": listed(names)} if names else ""


def _time_left(viewer: Viewer) -> str:
    own = viewer.seat.waited_for_since is not None
    seconds = first_to_run_out(seat.seconds_left for seat in ([viewer.seat] if own else viewer.match.seating))
    return "" if seconds is None else tell_time_left(seconds, own=own)
