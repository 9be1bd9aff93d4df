"""The page that a link opens, and the pages where the results are compared."""

from collections.abc import Callable, Sequence
from functools import partial

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.contests.attempts import attempt_by, attempts
from games.contests.challenges import selectors, services
from games.contests.challenges.models import Challenge
from games.contests.drawing import draw_standings, no_link
from games.contests.standings import Entrant, tell_place
from games.lobby.forms import faults_of
from games.lobby.naming import name_form, tell_if_renamed
from games.lobby.sharing import link_to
from games.play.attendance import note_look
from games.play.models import Course, DamagedMatchError, Seat
from games.play.visitors import current_golfer, golfer_to_play
from games.table.commentary import Link
from games.table.rendering import render_from
from games.table.viewers import Viewer, owner_viewer

PAGE = 25


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    """Chat apps fetch the links that they are sent, so only a POST starts anything."""
    challenge = (
        Challenge.objects.select_related("seat__match", "seat__golfer__user").filter(code=code).first()
    )
    if challenge is None:
        return _gone(request)
    golfer, challenger = current_golfer(request), challenge.seat
    if golfer == challenger.golfer:
        return redirect("challenge", challenger.match.code)
    attempt = attempt_by(golfer, challenge.course_id)
    if attempt and not attempt.playing:
        return redirect("challenge", attempt.match.code)
    if attempt and request.method == "POST":
        return redirect(attempt)
    name, faults = _guests_name(request)
    if request.method == "POST" and not faults:
        try:
            attempt = services.take_up(challenge, golfer_to_play(request), name)
        except Challenge.DoesNotExist:
            return _gone(request)
        tell_if_renamed(request, name, attempt.name)
        return redirect(attempt)
    context = {
        "challenger": selectors.name_of(challenger),
        "format": services.challenge_format(challenger),
        "attempt": attempt,
        "form": name_form(request),
        "faults": faults,
    }
    return render(request, "challenges/invitation.html", context, status=400 if faults else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def challenge(request: HttpRequest, code: str) -> HttpResponse:
    viewer = owner_viewer(request, code)
    if not viewer.match.kind.makes_challenges:
        raise Http404
    if request.method != "POST":
        note_look(request, [viewer.seat])
        return _show(request, viewer)
    name, faults = _guests_name(request)
    if faults or not viewer.seat.shareable:
        return _show(request, viewer, faults, 400)
    try:
        services.make_challenge(viewer.seat, name)
    except DamagedMatchError:
        fault = _("This match is damaged, so its deals cannot be played again.")
        return _show(request, viewer, [fault], 400)
    return redirect(f"{request.path}#link")


@require_safe
@never_cache
def result(request: HttpRequest, code: str, attempt: int) -> HttpResponse:
    """The challenger's match beside one friend's. `attempt` is the id of the friend's match."""
    viewer = owner_viewer(request, code)
    course_id = get_object_or_404(Challenge, seat=viewer.seat).course_id
    theirs = get_object_or_404(attempts(course_id).finished().with_matches(), match__id=attempt)
    note_look(request, [viewer.seat])
    comparison = selectors.compare(viewer.seat, theirs, course_id)
    return render_from(request, viewer, "challenges/result.html", {"comparison": comparison})


def _gone(request: HttpRequest) -> HttpResponse:
    return render(request, "challenges/gone.html", status=404)


def _guests_name(request: HttpRequest) -> tuple[str, list[str]]:
    """The name and its faults. It is optional: only a guest's page asks, and a program need not send one."""
    if "name" not in request.POST:
        return "", []
    form = name_form(request)
    return form.data["name"], faults_of(form)


def _ranked_list(
    request: HttpRequest, course: Course, own: Seat, link_for: Callable[[Entrant], Link | None] = no_link
) -> dict[str, object]:
    entrants = selectors.challenge_entrants(course)
    page = Paginator(entrants, PAGE).get_page(request.GET.get("page"))
    return {
        "page": page,
        "standings": draw_standings(page, own, link_for),
        "place": tell_place(entrants, own),
    }


def _comparison_link(own: Seat, friend: Entrant) -> Link | None:
    if friend.place is None or friend.seat_id == own.pk:
        return None
    return Link(_("Compare"), reverse("challenge_result", args=[own.match.code, friend.match_id]))


def _show(
    request: HttpRequest, viewer: Viewer, faults: Sequence[str] = (), status: int = 200
) -> HttpResponse:
    context: dict[str, object] = {"faults": faults, "form": name_form(request)}
    if made := Challenge.objects.filter(seat=viewer.seat).first():
        context["link"] = link_to(request, made.get_absolute_url())
        context["sent"] = _ranked_list(
            request, made.course, viewer.seat, partial(_comparison_link, viewer.seat)
        )
    if not (viewer.match.kind.compares_with_friend and viewer.match.course):
        return render_from(request, viewer, "challenges/challenge.html", context, status)
    if not viewer.seat.finished:
        return render_from(request, viewer, "challenges/unfinished_attempt.html", context, status)
    context["comparison"] = selectors.against_challenger(viewer.seat)
    context["taken_up"] = _ranked_list(request, viewer.match.course, viewer.seat)
    return render_from(request, viewer, "challenges/finished_attempt.html", context, status)
