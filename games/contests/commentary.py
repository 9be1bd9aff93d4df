"""What lists and the table say of a match that is part of a contest."""

from collections.abc import Sequence

from django.urls import reverse
from django.utils.translation import gettext as _

from games.contests.challenges.selectors import against_challenger, challenge_entrants, name_beside
from games.contests.events.models import Event
from games.contests.events.results import entrants_of
from games.contests.standings import leaders_and, tell_place
from games.groups.membership import current_membership
from games.play.kinds import CHALLENGE, DAILY, EVENT, ROUND
from games.play.models import Match, Seat, SeatQuerySet
from games.table.commentary import Link
from games.table.viewers import Viewer
from games.words.matches import describe_kind
from games.words.names import FORMER_PLAYER, shown_name
from games.words.phrases import as_sentence, signed, together
from games.words.players import Placing
from games.words.prompts import Banner


def for_listing(seats: SeatQuerySet) -> SeatQuerySet:
    """So that no row of a list costs a query of its own."""
    return seats.prefetch_related(
        "match__seats", "match__course__event__group", "match__course__challenge__seat__golfer__user", "entry"
    )


def title_of(match: Match) -> str:
    if match.kind in (EVENT, ROUND) and match.course:
        return match.course.event.full_title
    return describe_kind(match.rules, match.kind_key)


def rival_of(seat: Seat) -> str:
    """The name of the one to beat, if they sat at another table."""
    if seat.match.kind is not CHALLENGE:
        return ""
    challenge = getattr(seat.match.course, "challenge", None)
    return str(name_beside(seat, challenge.seat)) if challenge else shown_name(FORMER_PLAYER)


def warning_for(seat: Seat) -> str:
    """A few words, if an unfinished match can no longer count as its player would expect."""
    match = seat.match
    if not (seat.playing and match.course):
        return ""
    if match.kind in (EVENT, ROUND) and _is_removed(seat):
        return _("You were removed")
    if match.kind is EVENT and _is_taken_down(match):
        return _("This event was removed")
    if seat.extra_attempt:
        return _("This attempt does not count")
    return _("Too late for a place") if match.course.closed else ""


def results_link(match: Match) -> Link | None:
    if match.kind is DAILY:
        return Link(_("Results"), reverse("daily_course", args=[match.variant, match.day]))
    if match.kind is CHALLENGE:
        return Link(_("Compare"), reverse("challenge", args=[match.code]))
    return live_link(match)


def live_link(match: Match) -> Link | None:
    if match.kind not in (EVENT, ROUND) or _is_taken_down(match):
        return None
    return Link(_("Standings"), reverse("event_of_match", args=[match.code]))


def group_links(viewer: Viewer) -> list[Link]:
    """At the end of a group's round."""
    if viewer.match.kind is not ROUND or viewer.match.course is None:
        return []
    event = viewer.match.course.event
    if not current_membership(event.group, viewer.visitor):
        return []
    cards = Link(_("See everyone’s cards"), f"{event.get_absolute_url()}hole/1/")
    return [cards, Link(_("Your group"), event.group.get_absolute_url())]


def banner_for(seat: Seat) -> Banner | None:
    """Of a finished match."""
    if seat.match.kind is CHALLENGE:
        return _challenge_banner(seat)
    return _event_banner(seat) if seat.match.kind in (EVENT, ROUND) else None


def _challenge_banner(seat: Seat) -> Banner:
    comparison = against_challenger(seat)
    if comparison is None:
        return _total_banner(seat, _("The player who challenged you has left."))
    assert seat.match.course
    places = leaders_and(challenge_entrants(seat.match.course), seat)
    text = together(comparison.totals, comparison.outdone and _("Someone else leads the challenge."))
    won = seat.total < comparison.theirs.seat.total and not comparison.outdone
    return Banner(as_sentence(comparison.verdict), text, won, places)


def _event_banner(seat: Seat) -> Banner:
    event = Event.objects.select_related("course", "group").get(course=seat.match.course_id)
    if event.group.removed:
        return _total_banner(seat, _("This event was removed, so it has no standings."))
    entrants = entrants_of(event)
    if place := tell_place(entrants, seat):
        told = _("That is %(place)s.") if event.course.closed else _("That is %(place)s so far.")
        return _total_banner(seat, told % {"place": place}, leaders_and(entrants, seat))
    if _is_removed(seat) and seat.match.kind is ROUND:
        return _total_banner(seat, _("You were removed from the group."))
    if _is_removed(seat):
        return _total_banner(seat, _("The organiser removed you from the event."))
    why = _("This attempt does not count.") if seat.extra_attempt else _("It was too late for a place.")
    return _total_banner(seat, why)


def _total_banner(seat: Seat, text: str, places: Sequence[Placing] = ()) -> Banner:
    return Banner(_("You scored %(total)s.") % {"total": signed(seat.total)}, text, places=places)


def _is_taken_down(match: Match) -> bool:
    """Removing an event closes it, so a press in an open one asks nothing."""
    assert match.course
    return match.course.closed and Event.objects.filter(course=match.course, group__removed=True).exists()


def _is_removed(seat: Seat) -> bool:
    return hasattr(seat, "entry") and seat.entry.removed_in is not None
