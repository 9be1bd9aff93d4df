"""Leaving a match: for another one, or for none."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.play import seating
from games.play.models import Seat, Status
from games.play.visitors import golfer_to_play
from games.table.paths import next_path
from games.table.rendering import render_from
from games.table.viewers import Viewer, seated_viewer
from games.words.matches import LEVEL_NAMES


def new_match(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Play again, or New Match, which asks before giving this one up."""
    if request.method != "POST" or (viewer.seat.playing and "give_up" not in request.POST):
        return render_from(request, viewer, "pages/new_match.html")
    level = request.POST.get("level", viewer.match.level)
    if level not in LEVEL_NAMES:
        return render_from(request, viewer, "pages/new_match.html", {"no_such_level": True}, status=400)
    return redirect(seating.deal_again(viewer.seat, golfer_to_play(request), level))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def give_up(request: HttpRequest, code: str) -> HttpResponse:
    """Asks first, deals nothing, and ends at the page named by `next`, or at home."""
    viewer, back = seated_viewer(request, code), next_path(request.GET) or reverse("home")
    if request.method == "POST":
        for seat in viewer.own_seats:
            seating.give_up(seat)
        if not viewer.match.dealt and viewer.seat.playing:
            messages.info(request, _("You left that table before the deal."))
            return redirect(back)
    if viewer.seat.playing:
        return render_from(request, viewer, "pages/give_up.html", {"back": back})
    messages.info(request, _tell_outcome(viewer.seat))
    return redirect(back)


def _tell_outcome(seat: Seat) -> str:
    if seat.abandoned and seat.match.kind.among_friends:
        return _("You left that match.")
    if seat.status == Status.GIVEN_UP:
        return _("You gave that match up.")
    if seat.status == Status.UNPLAYED:
        return _("You gave that match up. You had not moved, so it counts for nothing.")
    return _("That match was finished, so its result stands.")
