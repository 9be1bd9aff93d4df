"""The table, and the presses made at it."""

import json
from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.engine.moves import IllegalMoveError, MalformedMoveError
from games.play import services
from games.play.golfers import own_match
from games.play.models import StoredMatch
from games.play.table import Table
from games.table import motion
from games.table.prompts import Notice
from games.table.scene import scene

PLAYED = Notice("That move was played.", mood="headed")
NOT_PLAYED = Notice("Not played: the table had moved on.")
MOVED_ON = Notice("The table had moved on.")
ILLEGAL = Notice("That move is not allowed now.")
MALFORMED = Notice("That was not a move.")
NO_HINT = Notice("There is no hint to give here.")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def table(request: HttpRequest, code: str) -> HttpResponse:
    match = own_match(request, code)
    if request.method == "POST":
        return _refuse_if_stale(request, match) or _press(request, match)
    if _by_htmx(request) and request.GET.get("revision") == str(match.revision):
        return HttpResponse(status=204)  # an open table asking whether it is still right
    return _show(request, match, match.table())


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def hint(request: HttpRequest, code: str) -> HttpResponse:
    match = own_match(request, code)
    if request.method != "POST":
        return redirect(match)  # signing in, or trying again, leads back to the address of a refusal
    if refused := _refuse_if_stale(request, match):
        return refused
    now = match.table()
    if not (match.playing and match.allows_hints) or now.match.hole.over:
        return _show(request, match, now, NO_HINT, 400)
    if not match.hint_stands(now):
        services.count_hint(match, now)
    match = own_match(request, code)
    return _show(request, match, match.table()) if _by_htmx(request) else redirect(match)


def _press(request: HttpRequest, match: StoredMatch) -> HttpResponse:
    before = match.table()
    if not match.playing:
        return _show(request, match, before, ILLEGAL, 400)
    try:
        pressed = request.POST.get("move", "")
        after = services.play_press(match, before, pressed, signed_in=request.user.is_authenticated)
    except MalformedMoveError:
        return _show(request, match, before, MALFORMED, 400)
    except IllegalMoveError:
        return _show(request, match, before, ILLEGAL, 400)
    except services.StaleTableError:
        return _refuse_stale(request, own_match(request, match.code))
    if not _by_htmx(request):
        return redirect(match)
    return _show(request, match, after, steps=motion.steps(before, after, match.names))


def _refuse_if_stale(request: HttpRequest, match: StoredMatch) -> HttpResponse | None:
    revision = request.POST.get("revision", "")
    if revision == str(match.revision):
        return None
    if revision.removeprefix("-").isdecimal():
        return _refuse_stale(request, match)
    return _show(request, match, match.table(), MALFORMED, 400)


def _refuse_stale(request: HttpRequest, match: StoredMatch) -> HttpResponse:
    """A press that was sent twice was still played. Of one long past, nothing is claimed either way."""
    pressed, played = request.POST.get("move"), match.presses.get(request.POST["revision"])
    notice = MOVED_ON
    if pressed and played:
        notice = PLAYED if pressed == played else NOT_PLAYED
    return _show(request, match, match.table(), notice, 409)


def _show(
    request: HttpRequest,
    match: StoredMatch,
    now: Table,
    notice: Notice | None = None,
    status: int = 200,
    steps: Sequence[motion.Step] = (),
) -> HttpResponse:
    context = {
        "match": match,
        "url": match.get_absolute_url(),
        "scene": scene(match, now, notice),
        "steps": json.dumps(steps, separators=(",", ":")),
    }
    return render(
        request, "table/felt.html" if _by_htmx(request) else "table/table.html", context, status=status
    )


def _by_htmx(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers
