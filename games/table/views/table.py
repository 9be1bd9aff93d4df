"""The table, and the presses made at it."""

import json
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.middleware import HtmxDetails

from games.engine.moves import IllegalMoveError, MalformedMoveError
from games.play import services
from games.play.attendance import attend, keep_time, mark_present, see_turn
from games.play.point_of_view import PointOfView
from games.play.presses import OutOfTurnError
from games.play.queries import StaleTableError
from games.play.state import Table
from games.play.visitors import own_point_of_view
from games.table import motion
from games.table.ending import WriteAfterword
from games.table.prompts import Notice
from games.table.refusals import ILLEGAL, MALFORMED, NO_HINT, OUT_OF_TURN, refusal_if_stale
from games.table.rendering import render_from
from games.table.scene import scene


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails  # set by django-htmx's middleware


def table(request: HtmxRequest, pov: PointOfView, afterword: WriteAfterword | None = None) -> HttpResponse:
    if request.method == "POST":
        return _press(request, pov, afterword)
    if pov.match.policy.among_friends:
        if (tab := request.GET.get("tab")) != "hidden":
            see_turn(pov.own_seats, returning=tab == "back" or not request.htmx)
        if attend(pov.own_seats, new_page=not request.htmx):
            pov = own_point_of_view(request, pov.match.code)
        if pov.seat.playing and keep_time(pov.seat):
            pov = own_point_of_view(request, pov.match.code)
    elif request.htmx and request.GET.get("revision") == str(pov.match.revision):
        return HttpResponse(status=204)  # an open table asking whether it is still right
    notice, seen = _on_resuming(request, pov), request.GET.get("seen", "")
    return show_table(request, pov, pov.match.table(), notice, seen, afterword)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def hint(request: HtmxRequest, code: str) -> HttpResponse:
    pov = own_point_of_view(request, code)
    if request.method != "POST":
        return redirect(pov.match)  # signing in, or trying again, leads back to the address of a refusal
    seat, now = pov.seat, pov.match.table()
    if refusal := refusal_if_stale(pov, request.POST):
        return show_table(request, pov, now, refusal)
    if not (seat.playing and pov.match.allows_hints and now.view(seat.number).legal):
        return show_table(request, pov, now, NO_HINT)
    if not seat.shows_hint(now):
        services.count_hint(seat, now)
    return back_to_table(request, code)


def back_to_table(request: HtmxRequest, code: str) -> HttpResponse:
    """The answer to a button of the table that is not a move."""
    pov = own_point_of_view(request, code)
    if not request.htmx or pov.seat.finished:  # only the table's own address has the afterword
        return redirect(pov.match)
    if pov.match.policy.among_friends:
        mark_present(pov.seat)
    return show_table(request, pov, pov.match.table(), seen=request.POST.get("seen", ""))


def _on_resuming(request: HtmxRequest, pov: PointOfView) -> Notice | None:
    warning = not request.htmx and pov.seat.warning
    return Notice(f"{warning}.", 200) if warning else None


def _press(request: HtmxRequest, pov: PointOfView, afterword: WriteAfterword | None) -> HttpResponse:
    """If another save comes first the press is judged again, since its choices may not have changed."""
    show = partial(show_table, request, afterword=afterword)
    services.note_playing(pov.seat)
    see_turn([pov.seat], returning=True)
    while True:
        before = pov.match.table()
        if refusal := refusal_if_stale(pov, request.POST):
            return show(pov, before, refusal)
        try:
            after = services.play_press(pov.seat, before, request.POST.get("move", ""))
        except MalformedMoveError:
            return show(pov, before, MALFORMED)
        except OutOfTurnError:
            return show(pov, before, OUT_OF_TURN)
        except IllegalMoveError:
            return show(pov, before, ILLEGAL)
        except StaleTableError:
            pov = own_point_of_view(request, pov.match.code)
            continue
        if not request.htmx:
            return redirect(pov.match)
        if len(pov.own_seats) > 1:
            return back_to_table(request, pov.match.code)  # it may now be the other one's turn
        return show(pov, after, seen=request.POST.get("seen") or motion.progress(before))


def show_table(
    request: HtmxRequest,
    pov: PointOfView,
    now: Table,
    notice: Notice | None = None,
    seen: str = "",
    afterword: WriteAfterword | None = None,
) -> HttpResponse:
    """With the steps since the progress that the browser has `seen`."""
    match, policy = pov.match, pov.match.policy
    context: dict[str, object] = {
        "url": pov.url,
        "scene": scene(pov, now, notice),
        "steps": json.dumps(motion.steps(pov, now, seen), separators=(",", ":")),
    }
    if pov.seat.playing:
        context |= {"warning": pov.seat.warning, "live_link": policy.live_link(match)}
    if pov.seat.finished:
        context |= {"afterword": afterword and afterword(pov), "results": policy.results_link(match)}
    template = "table/felt.html" if request.htmx else "table/table.html"
    return render_from(request, pov, template, context, notice.status if notice else 200)
