"""The addresses of a match that need more than the table's own app."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.friends.views.at_table import play_again
from games.friends.views.waiting_room import waiting_room
from games.play.visitors import own_point_of_view, seated_point_of_view
from games.table.views import leaving
from games.table.views.table import HtmxRequest, table
from golfsite.pages.afterword import write_afterword


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def table_or_waiting_room(request: HtmxRequest, code: str) -> HttpResponse:
    pov = seated_point_of_view(request, code)
    return table(request, pov, write_afterword) if pov.match.dealt else waiting_room(request, pov)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_match(request: HttpRequest, code: str) -> HttpResponse:
    pov = own_point_of_view(request, code)
    return play_again(request, pov) if pov.match.policy.among_friends else leaving.new_match(request, pov)
