"""What friends do at their table besides playing cards."""

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.friends import tables
from games.friends.commentary import awaited_elsewhere, group_link, membership_of, tally, telling
from games.friends.forms import Terms
from games.groups.claims import to_answer
from games.groups.members import FullError, RemovedError
from games.lobby.sharing import link_context
from games.play import attendance
from games.play.models import Reaction
from games.play.visitors import current_golfer, golfer_to_play
from games.table.commentary import Commentator
from games.table.players import players_at
from games.table.refusals import refusal_if_stale
from games.table.rendering import render_from
from games.table.showing import HtmxRequest, show_table
from games.table.viewers import Viewer, own_viewer
from games.table.views.table import back_to_table
from games.words.friends import whereabouts
from games.words.notices import Notice

NO_SUCH_REACTION = Notice(gettext_lazy("There is no such reaction."), 400)
ONLY_HOST_CARRIES_ON = Notice(gettext_lazy("Only the host can have the computer keep playing."), 400)
NOBODY_SLOW = Notice(gettext_lazy("Nobody is keeping the table waiting now."), 409, style="headed")


def _among_friends(request: HttpRequest, code: str) -> Viewer:
    viewer = own_viewer(request, code)
    if not viewer.match.kind.among_friends:
        raise Http404
    return viewer


@require_safe
@never_cache
def players(request: HttpRequest, code: str) -> HttpResponse:
    viewer = _among_friends(request, code)
    match, seated = viewer.match, players_at(viewer)
    context = link_context(request, match.sitting.get_absolute_url()) | {
        "rows": [(seat, whereabouts(seated[seat.number])) for seat in match.seating],
        "membership": membership_of(viewer),
        "claims": to_answer(current_golfer(request), match.sitting.group_id),
        "group_link": group_link(viewer),
        "terms": Terms.of(match),
        "tally": tally(viewer),
        "can_remind": settings.CAN_PUSH or settings.CAN_SEND_EMAIL,
        "telling": telling(viewer, awaited_elsewhere(viewer)),
        "reactions": list(Reaction),
    }
    return render_from(request, viewer, "friends/players.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def react(request: HtmxRequest, code: str, commentator: Commentator) -> HttpResponse:
    viewer = _among_friends(request, code)
    if request.method == "POST":
        if request.POST.get("reaction") not in Reaction.values or viewer.seat.abandoned:
            return show_table(request, viewer, viewer.match.table(), NO_SUCH_REACTION)
        attendance.react(viewer.seat, Reaction(request.POST["reaction"]))
    return back_to_table(request, code, commentator)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def stand_in(request: HtmxRequest, code: str, commentator: Commentator) -> HttpResponse:
    viewer, carry_on = _among_friends(request, code), "carry_on" in request.POST
    if request.method == "POST":
        refusal = ONLY_HOST_CARRIES_ON if carry_on and not viewer.seat.is_host else None
        if refusal := refusal or refusal_if_stale(viewer, request.POST):
            return show_table(request, viewer, viewer.match.table(), refusal)
        if not attendance.call_stand_in(viewer.seat, int(request.POST["revision"]), carry_on=carry_on):
            viewer = own_viewer(request, code)
            return show_table(request, viewer, viewer.match.table(), NOBODY_SLOW)
    return back_to_table(request, code, commentator)


def play_again(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Only once the match is over. Until then the way to another match is to leave this one."""
    if viewer.seat.playing:
        return redirect("give_up", viewer.match.code)
    if request.method != "POST" or not viewer.seat.finished:
        return redirect(viewer.match)
    golfer_to_play(request)  # which counts towards the limit on matches
    try:
        return redirect(tables.play_again(viewer.owner, membership_of(viewer)))
    except (tables.NoSeatError, RemovedError, FullError):
        messages.info(request, _("The next match at this table has no seat for you."))
        return redirect(viewer.match.sitting)
