"""Small pages about a match. The table opens them in a dialog; without JavaScript they stand alone."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.play.point_of_view import PointOfView
from games.play.visitors import own_point_of_view
from games.table.drawing import grid_html, penalties
from games.table.rendering import render_from
from games.table.scene import scene, seen_by


@require_safe
@never_cache
def pile(request: HttpRequest, code: str) -> HttpResponse:
    return show_pile(request, own_point_of_view(request, code))


def show_pile(request: HttpRequest, pov: PointOfView) -> HttpResponse:
    view, awaiting_flip = seen_by(pov, pov.match.table())
    # A discard that awaits its flip already lies on the pile at the table.
    discards = (*view.discards, view.held) if awaiting_flip else view.discards
    return render_from(request, pov, "table/pile.html", {"discards": discards[::-1], "unseen": view.unseen()})


@require_safe
@never_cache
def log(request: HttpRequest, code: str) -> HttpResponse:
    pov = own_point_of_view(request, code)
    return render_from(request, pov, "table/log.html", {"scene": scene(pov, pov.match.table())})


@require_safe
@never_cache
def seat(request: HttpRequest, code: str, number: int) -> HttpResponse:
    """An opponent's cards, enlarged."""
    pov = own_point_of_view(request, code)
    if number not in pov.opponents:
        raise Http404
    table = pov.match.table()
    view, _ = seen_by(pov, table)
    context = {
        "opponent": scene(pov, table).opponents[pov.opponents.index(number)],
        "grid": grid_html(view.variant, view.grids[number], penalties(view)[number]),
    }
    return render_from(request, pov, "table/seat.html", context)
