"""The addresses of a match that need more than the table's own app."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.friends.views.at_table import play_again
from games.friends.views.waiting_room import waiting_room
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
