"""The addresses of a match that need more than the table's own app."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.friends.commentary import awaited_elsewhere, telling
from games.friends.views.at_table import play_again
from games.friends.views.waiting_room import waiting_room
from games.table.rendering import render_from
from games.table.showing import HtmxRequest
from games.table.viewers import own_viewer, seated_viewer
from games.table.views.table import give_hint, table
from golfsite.pages import leaving
from golfsite.pages.commentary import comment_on


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def table_or_waiting_room(request: HtmxRequest, code: str) -> HttpResponse:
    viewer = seated_viewer(request, code)
    return table(request, viewer, comment_on) if viewer.match.dealt else waiting_room(request, viewer)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_match(request: HttpRequest, code: str) -> HttpResponse:
    viewer = own_viewer(request, code)
    return (
        play_again(request, viewer) if viewer.match.kind.among_friends else leaving.new_match(request, viewer)
    )


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def hint(request: HtmxRequest, code: str) -> HttpResponse:
    return give_hint(request, own_viewer(request, code), comment_on)


@require_safe
@never_cache
def tell(request: HttpRequest, code: str) -> HttpResponse:
    """The lines to copy, where there is no share sheet."""
    viewer = own_viewer(request, code)
    told = comment_on(viewer).telling if viewer.seat.finished else telling(viewer, awaited_elsewhere(viewer))
    return render_from(request, viewer, "table/tell.html", {"telling": told})
