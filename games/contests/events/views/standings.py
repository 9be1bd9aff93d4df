"""The page that an event's link opens: the way in, and the standings as they change."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_safe

from games.contests.drawing import draw_standings
from games.contests.events.entering import NoEntryError, enter
from games.contests.events.models import Event
from games.contests.events.views.visits import Visit, at_event, at_round, render_visit
from games.contests.holes import HoleByHole, hole_by_hole, pro_scorecard, scorecards
from games.contests.standings import EntryState, asks_for_points_lost, by_points_lost
from games.groups.views import ask_if_namesake, which_one
from games.lobby.forms import faults_of
from games.lobby.naming import PlayerNameForm, name_form, tell_if_renamed
from games.lobby.sharing import link_context
from games.play.changes import STANDINGS, Topic
from games.play.models import Course
from games.play.visitors import golfer_to_play
from games.table.showing import HtmxRequest
from games.table.viewers import own_viewer
from games.table.views.changes import first_event

PAUSE_MS = 1000  # between a page's fetches of the standings
PAUSE_MS_FOR_EACH_FINISHER = 40  # so that a room full of phones does not slow the last players


@require_http_methods(["GET", "HEAD", "POST"])
@at_event
def event_page(request: HtmxRequest, visit: Visit) -> HttpResponse:
    """Chat apps fetch the links that they are sent, so only a POST enters."""
    if request.method != "POST":
        return _show(request, visit, "events/event.html")
    if visit.attempt:
        return redirect(visit.attempt)
    form = _name_form(request, visit)
    if not visit.barrier and form.is_valid():
        name = form.cleaned_data["name"]
        if not visit.membership and (asking := ask_if_namesake(request, visit.offer, name)):
            return asking
        with suppress(NoEntryError):
            own = golfer_to_play(request)
            attempt = enter(visit.event, visit.golfer or own, name)
            tell_if_renamed(request, name, attempt.name)
            return redirect(attempt)
        visit = Visit(visit.event, visit.visitor)  # which now says why
    status = 409 if visit.barrier else 400
    return _show(request, visit, "events/event.html", status, faults=faults_of(form), refused=True)


@require_http_methods(["GET", "HEAD", "POST"])
@at_event
def claim(request: HttpRequest, visit: Visit) -> HttpResponse:
    return which_one(request, visit.offer)


@require_safe
@at_round
def round_page(request: HtmxRequest, visit: Visit) -> HttpResponse:
    return _show(request, visit, "groups/round.html")


@require_safe
@ensure_csrf_cookie  # which tells the server one screen from another on the club's network
@at_event
def big_screen(request: HtmxRequest, visit: Visit) -> HttpResponse:
    """As a stranger sees it, so that it shows the room no hole's score, whoever put it up."""
    return _show(request, Visit(visit.event, None), "events/screen.html", with_holes=False)


@require_safe
def changes(request: HttpRequest, visit: Visit) -> HttpResponse:
    return first_event(request, Topic(STANDINGS, visit.event.course_id))


@require_safe
@never_cache
def event_of_match(request: HttpRequest, code: str) -> HttpResponse:
    match = own_viewer(request, code).match
    return redirect(get_object_or_404(Event, course__matches=match))


def _show(
    request: HtmxRequest,
    visit: Visit,
    template: str,
    status: int = 200,
    with_holes: bool = True,
    **more: object,
) -> HttpResponse:
    # An event is for a whole room to watch. A group's members see points lost once they have played.
    with_lost = visit.event.group.is_event or visit.sees_cards
    in_full = with_holes and visit.sees_cards
    by_lost = in_full and asks_for_points_lost(request.GET)
    entrants = by_points_lost(visit.entrants) if by_lost else visit.entrants
    context = more | {
        "standings": draw_standings(entrants, visit.attempt, with_lost=with_lost),
        "sorts": in_full,
        "by_lost": by_lost,
        "by_hole": _by_hole(visit) if in_full else None,
        "seconds_left": _seconds_left(visit.event.course),
        "pause_ms": _pause_ms(visit),
    }
    if request.htmx and request.method != "POST":
        return render_visit(request, visit, "events/live.html", status, **context)
    if visit.event.group.is_event:
        context |= link_context(request, visit.event.get_absolute_url()) | {
            "form": _name_form(request, visit)
        }
    return render_visit(request, visit, template, status, **context)


def _name_form(request: HttpRequest, visit: Visit) -> PlayerNameForm:
    """A name that the organiser gave holds, and so does one that this browser was let in under."""
    membership = visit.membership
    if membership and membership.member.name and (membership.member.name_held or membership.claim):
        return PlayerNameForm(membership.member.name, held=name_form(request).held, fixed=True)
    return name_form(request)


def _seconds_left(course: Course) -> float | None:
    return (course.closes - timezone.now()).total_seconds() if course.closes and not course.closed else None


def _pause_ms(visit: Visit) -> int:
    """Hundreds of finishers may all stay to watch. They take turns, so that the last to play do not wait."""
    if visit.organises or not visit.attempt:
        return PAUSE_MS
    finishers = sum(each.state is not EntryState.PLAYING for each in visit.entrants)
    return max(PAUSE_MS, finishers * PAUSE_MS_FOR_EACH_FINISHER)


def _by_hole(visit: Visit) -> HoleByHole:
    own = scorecards([visit.attempt.pk])[visit.attempt.pk] if visit.attempt else []
    return hole_by_hole(own, pro_scorecard(visit.event.course, visit.event.format), visit.scorecards.values())
