"""The page that a link opens, and the pages where the results are compared."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.contests.challenges import selectors, services
from games.contests.challenges.models import Challenge
from games.play.golfers import current_golfer, golfer_to_play, own_match
from games.play.models import FINISHED, DamagedMatchError, Kind, StoredMatch

PAGE = 25

DAMAGED = "This match is damaged, so its deals cannot be played again."


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    """Chat apps fetch the links that they are sent, so only a POST starts anything."""
    challenge = Challenge.objects.select_related("match__golfer__user").filter(code=code).first()
    if challenge is None:
        return _gone(request)
    golfer = current_golfer(request)
    if golfer == challenge.match.golfer:
        return redirect("challenge", challenge.match.code)
    attempt = selectors.attempt_by(golfer, challenge)
    if attempt and not attempt.playing:
        return redirect("challenge", attempt.code)
    if request.method == "POST":
        try:
            return redirect(attempt or services.take_up(challenge, golfer_to_play(request)))
        except Challenge.DoesNotExist:
            return _gone(request)
    context = {
        "challenger": selectors.name_of(challenge.match.golfer),
        "format": challenge.match.format,
        "attempt": attempt,
    }
    return render(request, "challenges/invitation.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def challenge(request: HttpRequest, code: str) -> HttpResponse:
    match = own_match(request, code)
    if request.method != "POST":
        return _show(request, match)
    if not match.shareable:
        return _show(request, match, status=400)
    try:
        services.make_challenge(match)
    except DamagedMatchError:
        return _show(request, match, DAMAGED, 400)
    return redirect(f"{request.path}#link")


@require_safe
@never_cache
def result(request: HttpRequest, code: str, attempt: int) -> HttpResponse:
    """The challenger's round beside one friend's."""
    match = own_match(request, code)
    attempts = selectors.attempts(get_object_or_404(Challenge, match=match))
    comparison = selectors.compare(match, get_object_or_404(attempts, pk=attempt, status__in=FINISHED))
    return render(request, "challenges/result.html", {"match": match, "comparison": comparison})


@require_safe
@never_cache
def outcome(request: HttpRequest, code: str) -> HttpResponse:
    """The line that the table shows at the end of an attempt."""
    match = own_match(request, code)
    if not (match.finished and match.kind == Kind.CHALLENGE):
        raise Http404
    return render(request, "challenges/outcome.html", {"comparison": selectors.against_challenger(match)})


def _gone(request: HttpRequest) -> HttpResponse:
    return render(request, "challenges/gone.html", status=404)


def _show(request: HttpRequest, match: StoredMatch, error: str = "", status: int = 200) -> HttpResponse:
    context: dict[str, object] = {"match": match, "error": error}
    if match.kind == Kind.CHALLENGE and match.finished:
        context["comparison"] = selectors.against_challenger(match)
    if made := Challenge.objects.filter(match=match).first():
        context["link"] = request.build_absolute_uri(made.get_absolute_url())
        context["attempts"] = Paginator(selectors.attempts(made), PAGE).get_page(request.GET.get("page"))
    return render(request, "challenges/challenge.html", context, status=status)
