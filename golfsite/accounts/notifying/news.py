"""What a reminder says. It is worked out as it is sent, and there is none if it is no longer true.

Nothing here reads a table, so no card can be named.
"""

from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

from django.urls import reverse
from django.utils import timezone
from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.contests.challenges import selectors as challenges
from games.friends.agenda import Agenda, agendas, tell_round_waits
from games.groups.claims import to_answer
from games.groups.membership import held_members
from games.groups.questions import question_of
from games.play.models import Claim, Golfer, Seat
from games.table.viewers import Viewer
from games.words.friends import tell_next_up
from games.words.matches import game_name
from games.words.names import isolated, shown_name
from games.words.phrases import as_sentence, listed, together
from golfsite.accounts.models import Occasion

DAY = timedelta(days=1)
TABLE_STAYS_OPEN = timedelta(hours=1)  # at a guess, for a phone that is out of reach


class News(NamedTuple):
    title: str
    text: str
    path: str  # of the page that it opens
    topic: str  # newer news of the same topic replaces it
    lasts: timedelta = DAY


def holders_of(seat: Seat) -> list[int]:
    """The golfers whose browsers may press for it: its own, and those let in as its member."""
    claims = Claim.objects.granted().filter(member=seat.member_id or 0, member__golfer=seat.golfer_id or 0)
    return [seat.golfer_id or 0, *claims.values_list("golfer", flat=True)]


def waited_for_at(owner: Seat | None) -> Seat | None:
    """The first of those on that seat's device."""
    return next((seat for seat in owner.on_device if seat.waited_for_since), None) if owner else None


def _held(seat_id: int, golfer: Golfer) -> Seat | None:
    seat = Seat.objects.playing().with_matches().filter(pk=seat_id).first()
    return seat if seat and golfer.pk in holders_of(seat) else None


def _turn(owner_id: int, golfer: Golfer) -> News | None:
    owner = _held(owner_id, golfer)
    if owner and not owner.match.dealt:
        return _deal(owner)
    return _turn_of(seat) if (seat := waited_for_at(owner)) else None


def _deal(host: Seat) -> News | None:
    others = (seat for seat in host.match.people if seat.golfer_id and seat != host and not seat.invited)
    names = [isolated(shown_name(seat.name)) for seat in others]
    if not (names and host.is_host):
        return None
    return News(_("You can deal"), _sat_down(names), host.get_absolute_url(), f"turn {host.match.code}")


def _sat_down(names: list[str]) -> str:
    told = ngettext("%(names)s has sat down at a table.", "%(names)s have sat down at a table.", len(names))
    return told % {"names": listed(names)}


def _turn_of(seat: Seat) -> News:
    viewer, match = Viewer(seat), seat.match
    where = _("%(game)s with %(names)s, on hole %(number)s of %(length)s.") % {
        "game": game_name(match.rules),
        "names": listed(viewer.opponent_names),
        "number": match.hole_number,
        "length": match.length,
    }
    title = tell_next_up(viewer.player) if viewer.on_device else _("Your turn")
    return News(title, where, viewer.url, f"turn {match.code}")


def _deadline(owner_id: int, golfer: Golfer) -> News | None:
    seat, now = waited_for_at(_held(owner_id, golfer)), timezone.now()
    if not (seat and seat.deadline and seat.deadline > now):
        return None
    turn, left = _turn_of(seat), timeuntil(seat.deadline + timedelta(minutes=1), now, depth=1)
    warning = _("The computer may play this turn in %(time)s.") % {"time": left}
    return turn._replace(text=together(warning, turn.text), lasts=seat.deadline - now)


def _agenda(member_id: int, golfer: Golfer) -> Agenda | None:
    member = held_members(golfer).current().filter(pk=member_id).select_related("group").first()
    return agendas([member], golfer)[0] if member else None


def _table(member_id: int, golfer: Golfer) -> News | None:
    agenda = _agenda(member_id, golfer)
    if not (agenda and (room := agenda.room) and room.is_open and room.names):
        return None
    group = agenda.group
    again = ngettext("%(names)s wants to play again.", "%(names)s want to play again.", len(room.names))
    return News(
        group.title or _("A table is open"),
        again % {"names": listed(room.names)} if room.own else _sat_down(room.names),
        (room.match if room.own else group).get_absolute_url(),
        f"table {group.pk}",
        TABLE_STAYS_OPEN,
    )


def _round(member_id: int, golfer: Golfer) -> News | None:
    agenda = _agenda(member_id, golfer)
    if not (agenda and agenda.round and agenda.round.attempt is None):
        return None
    group, lasts = agenda.group, timedelta(seconds=agenda.round.seconds_left)
    return News(group.title, tell_round_waits(group), group.get_absolute_url(), f"round {group.pk}", lasts)


def _claim(member_id: int, golfer: Golfer) -> News | None:
    """The latest that this member could answer."""
    member = held_members(golfer).filter(pk=member_id).select_related("group").first()
    if not (member and (claims := to_answer(golfer, member.group_id))):
        return None
    claim, group = claims[-1], member.group
    title = _("Is this you?") if claim.member == member else _("Is this %(name)s?")
    path = group.get_absolute_url() if group.title else reverse("home")
    name = isolated(claim.member.shown_name)
    return News(title % {"name": name}, question_of(claim).text, path, f"claim {group.pk}")


def _challenge(seat_id: int, golfer: Golfer) -> News | None:
    """The latest result of the challenge that was made from this seat."""
    own = golfer.seats.filter(pk=seat_id)
    attempt = next(iter(challenges.news(own)), None)
    if attempt is None:
        return None
    seat = own.with_matches().get()
    comparison = challenges.compare(seat, attempt, attempt.match.course_id or 0)
    path = reverse("challenge_result", args=[seat.match.code, attempt.match_id])
    title = _("%(name)s has played your challenge") % {"name": comparison.theirs.name}
    text = together(as_sentence(comparison.verdict), comparison.totals)
    return News(title, text, path, f"challenge {seat.match.code}")


NEWS: dict[str, Callable[[int, Golfer], News | None]] = {
    Occasion.TURN: _turn,
    Occasion.DEADLINE: _deadline,
    Occasion.TABLE: _table,
    Occasion.ROUND: _round,
    Occasion.CLAIM: _claim,
    Occasion.CHALLENGE: _challenge,
}
