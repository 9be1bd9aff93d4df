"""The table, and the presses made at it."""

import json
from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.middleware import HtmxDetails

from games.engine.moves import IllegalMoveError, MalformedMoveError
from games.play import services
from games.play.point_of_view import PointOfView
from games.play.presses import OutOfTurnError
from games.play.queries import StaleTableError
from games.play.state import Table
from games.play.visitors import own_point_of_view
from games.table import motion
from games.table.prompts import Notice
from games.table.rendering import render_from
from games.table.scene import scene

PLAYED = Notice("That move was played.", style="headed")
NOT_PLAYED = Notice("Not played: the table had moved on.")
MOVED_ON = Notice("The table had moved on.")
OUT_OF_TURN = Notice("It is not your turn.")
ILLEGAL = Notice("That move is not allowed now.")
MALFORMED = Notice("That was not a move.")
NO_HINT = Notice("There is no hint to give here.")


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails  # set by django-htmx's middleware


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def table(request: HtmxRequest, code: str) -> HttpResponse:
    pov = own_point_of_view(request, code)
    if request.method == "POST":
        return _refuse_if_stale(request, pov) or _press(request, pov)
    if request.htmx and request.GET.get("revision") == str(pov.match.revision):
        return HttpResponse(status=204)  # an open table asking whether it is still right
    return _show(request, pov, pov.match.table())


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def hint(request: HtmxRequest, code: str) -> HttpResponse:
    pov = own_point_of_view(request, code)
    if request.method != "POST":
        return redirect(pov.match)  # signing in, or trying again, leads back to the address of a refusal
    if refused := _refuse_if_stale(request, pov):
        return refused
    seat, now = pov.seat, pov.match.table()
    if not (seat.playing and pov.match.policy.allows_hints and now.to_move == seat.number):
        return _show(request, pov, now, NO_HINT, 400)
    if not seat.shows_hint(now):
        services.count_hint(seat, now)
    pov = own_point_of_view(request, code)
    return _show(request, pov, pov.match.table()) if request.htmx else redirect(pov.match)


def _press(request: HtmxRequest, pov: PointOfView) -> HttpResponse:
    before = pov.match.table()
    try:
        after = services.play_press(pov.seat, before, request.POST.get("move", ""))
    except MalformedMoveError:
        return _show(request, pov, before, MALFORMED, 400)
    except OutOfTurnError:
        return _show(request, pov, before, OUT_OF_TURN, 400)
    except IllegalMoveError:
        return _show(request, pov, before, ILLEGAL, 400)
    except StaleTableError:
        return _refuse_stale(request, own_point_of_view(request, pov.match.code))
    if not request.htmx:
        return redirect(pov.match)
    return _show(request, pov, after, steps=motion.steps(pov, before, after))


def _refuse_if_stale(request: HtmxRequest, pov: PointOfView) -> HttpResponse | None:
    revision = request.POST.get("revision", "")
    if revision == str(pov.match.revision):
        return None
    if revision.removeprefix("-").isdecimal():
        return _refuse_stale(request, pov)
    return _show(request, pov, pov.match.table(), MALFORMED, 400)


def _refuse_stale(request: HtmxRequest, pov: PointOfView) -> HttpResponse:
    """A press that was sent twice was still played. If it is too old to remember, nothing is claimed."""
    pressed, played = request.POST.get("move"), pov.match.presses.get(request.POST["revision"])
    notice = MOVED_ON
    if pressed and played:
        notice = PLAYED if played == [pov.seat.number, pressed] else NOT_PLAYED
    return _show(request, pov, pov.match.table(), notice, 409)


def _show(
    request: HtmxRequest,
    pov: PointOfView,
    now: Table,
    notice: Notice | None = None,
    status: int = 200,
    steps: Sequence[motion.Step] = (),
) -> HttpResponse:
    match, policy = pov.match, pov.match.policy
    context: dict[str, object] = {
        "url": match.get_absolute_url(),
        "scene": scene(pov, now, notice),
        "steps": json.dumps(steps, separators=(",", ":")),
    }
    if pov.seat.finished:
        context |= {"standing_url": policy.standing_url(match), "results": policy.results_link(match)}
    return render_from(
        request, pov, "table/felt.html" if request.htmx else "table/table.html", context, status
    )
