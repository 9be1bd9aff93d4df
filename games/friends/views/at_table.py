"""What friends do at their table besides playing cards."""

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.friends import rematches, rooms
from games.friends.forms import Terms
from games.friends.seat_links import may_link
from games.play import attendance
from games.play.models import Reaction
from games.play.point_of_view import PointOfView
from games.play.visitors import golfer_to_play, own_point_of_view
from games.table.best_play import tell_tally
from games.table.company import whereabouts
from games.table.prompts import Notice
from games.table.refusals import refusal_if_stale
from games.table.rendering import render_from
from games.table.sharing import link_context
from games.table.views.table import HtmxRequest, back_to_table, show_table

NO_SUCH_REACTION = Notice("There is no such reaction.", 400)
ONLY_HOST_CARRIES_ON = Notice("Only the host can have the computer keep playing.", 400)
NOBODY_SLOW = Notice("Nobody is keeping the table waiting now.", 409, style="headed")


def _among_friends(request: HttpRequest, code: str) -> PointOfView:
    pov = own_point_of_view(request, code)
    if not pov.match.policy.among_friends:
        raise Http404
    return pov


@require_safe
@never_cache
def players(request: HttpRequest, code: str) -> HttpResponse:
    pov = _among_friends(request, code)
    match = pov.match
    context = link_context(request, match.sitting.get_absolute_url()) | {
        "rows": [(seat, whereabouts(seat), may_link(pov.seat, seat)) for seat in match.seating],
        "terms": Terms.of(match),
        "tally": tell_tally(pov),
        "can_send_email": settings.CAN_SEND_EMAIL,
        "reactions": Reaction.choices,
    }
    return render_from(request, pov, "friends/players.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def react(request: HtmxRequest, code: str) -> HttpResponse:
    pov = _among_friends(request, code)
    if request.method == "POST":
        if request.POST.get("reaction") not in Reaction.values or pov.seat.abandoned:
            return show_table(request, pov, pov.match.table(), NO_SUCH_REACTION)
        attendance.react(pov.seat, Reaction(request.POST["reaction"]))
    return back_to_table(request, code)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def stand_in(request: HtmxRequest, code: str) -> HttpResponse:
    pov, carry_on = _among_friends(request, code), "carry_on" in request.POST
    if request.method == "POST":
        refusal = ONLY_HOST_CARRIES_ON if carry_on and not pov.seat.is_host else None
        if refusal := refusal or refusal_if_stale(pov, request.POST):
            return show_table(request, pov, pov.match.table(), refusal)
        if not attendance.call_stand_in(pov.seat, int(request.POST["revision"]), carry_on=carry_on):
            pov = own_point_of_view(request, code)
            return show_table(request, pov, pov.match.table(), NOBODY_SLOW)
    return back_to_table(request, code)


def play_again(request: HttpRequest, pov: PointOfView) -> HttpResponse:
    """Only once the match is over. Until then the way to another match is to leave this one."""
    if pov.seat.playing:
        return redirect("give_up", pov.match.code)
    if request.method != "POST" or not pov.seat.finished:
        return redirect(pov.match)
    try:
        return redirect(rematches.play_again(pov.seat, golfer_to_play(request)))
    except rooms.NoSeatError:
        messages.info(request, "The next match at this table has no seat for you.")
        return redirect(pov.match.sitting)
