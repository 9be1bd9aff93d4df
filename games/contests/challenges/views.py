"""The page that a link opens, and the pages where the results are compared."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.contests.attempts import attempt_by, attempts
from games.contests.challenges import selectors, services
from games.contests.challenges.models import Challenge
from games.play.models import DamagedMatchError
from games.play.point_of_view import PointOfView
from games.play.visitors import current_golfer, golfer_to_play, own_point_of_view
from games.table.rendering import render_from

PAGE = 25

DAMAGED = "This match is damaged, so its deals cannot be played again."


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
    if request.method == "POST":
        try:
            return redirect(attempt or services.take_up(challenge, golfer_to_play(request)))
        except Challenge.DoesNotExist:
            return _gone(request)
    context = {
        "challenger": selectors.name_of(challenger),
        "format": services.challenge_format(challenger),
        "attempt": attempt,
    }
    return render(request, "challenges/invitation.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def challenge(request: HttpRequest, code: str) -> HttpResponse:
    pov = own_point_of_view(request, code)
    if not pov.match.policy.makes_challenges:
        raise Http404
    if request.method != "POST":
        return _show(request, pov)
    if not pov.seat.shareable:
        return _show(request, pov, status=400)
    try:
        services.make_challenge(pov.seat)
    except DamagedMatchError:
        return _show(request, pov, DAMAGED, 400)
    return redirect(f"{request.path}#link")


@require_safe
@never_cache
def result(request: HttpRequest, code: str, attempt: int) -> HttpResponse:
    """The challenger's match beside one friend's. `attempt` is the id of the friend's match."""
    pov = own_point_of_view(request, code)
    finished = attempts(get_object_or_404(Challenge, seat=pov.seat).course_id).finished()
    comparison = selectors.compare(pov.seat, get_object_or_404(finished.with_matches(), match__id=attempt))
    return render_from(request, pov, "challenges/result.html", {"comparison": comparison})


@require_safe
@never_cache
def outcome(request: HttpRequest, code: str) -> HttpResponse:
    """The line that the table shows at the end of an attempt."""
    seat = own_point_of_view(request, code).seat
    if not (seat.finished and seat.match.policy.compares_with_friend):
        raise Http404
    return render(request, "challenges/outcome.html", {"comparison": selectors.against_challenger(seat)})


def _gone(request: HttpRequest) -> HttpResponse:
    return render(request, "challenges/gone.html", status=404)


def _show(request: HttpRequest, pov: PointOfView, error: str = "", status: int = 200) -> HttpResponse:
    context: dict[str, object] = {"error": error}
    if made := Challenge.objects.filter(seat=pov.seat).first():
        friends = attempts(made.course_id).with_matches().select_related("golfer__user")
        context["link"] = request.build_absolute_uri(made.get_absolute_url())
        context["attempts"] = Paginator(friends, PAGE).get_page(request.GET.get("page"))
    if not pov.match.policy.compares_with_friend:
        return render_from(request, pov, "challenges/challenge.html", context, status)
    if not pov.seat.finished:
        return render_from(request, pov, "challenges/unfinished_attempt.html", context, status)
    context["comparison"] = selectors.against_challenger(pov.seat)
    return render_from(request, pov, "challenges/finished_attempt.html", context, status)
