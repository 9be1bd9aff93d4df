"""Making a link to a seat, and taking the seat with it."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.friends import seat_links
from games.friends.models import SeatLink
from games.lobby.sharing import link_context
from games.play.visitors import golfer_to_play, own_seats
from games.table.rendering import render_from
from games.table.viewers import seated_viewer


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def make_link(request: HttpRequest, code: str, number: int) -> HttpResponse:
    """A POST makes the link, and a GET shows it to whoever made it."""
    viewer = seated_viewer(request, code)
    if not viewer.match.kind.among_friends or number >= len(viewer.match.seating):
        raise Http404
    seat = viewer.match.seating[number]
    if not seat_links.may_link(viewer.seat, seat):
        messages.info(request, _("A link to that seat cannot be made now."))
        return redirect(viewer.match)
    if request.method == "POST":
        seat_links.make_link(viewer.seat, seat)
        return redirect(request.path)
    made = SeatLink.objects.filter(seat=seat, by_host=seat != viewer.seat).first()
    link = made and seat_links.working_link(made.code)
    context = {"linked": seat} | (link_context(request, link.get_absolute_url()) if link else {})
    return render_from(request, viewer, "friends/make_seat_link.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def take_seat(request: HttpRequest, code: str) -> HttpResponse:
    """Chat apps fetch the links that they are sent, so only a POST uses it up."""
    if link := seat_links.working_link(code):
        match = link.seat.match
        seated = own_seats(request).filter(match=match).exists()
        if seated or request.method != "POST":
            context = {"linked": link.seat, "match": match, "seated": seated}
            status = 409 if request.method == "POST" else 200
            return render(request, "friends/take_seat.html", context, status=status)
        if seat_links.take_seat(link, golfer_to_play(request)):
            return redirect(match)
    return render(request, "friends/seat_link_gone.html", status=404)
