"""Small pages about a match. The table opens them in a dialog; without JavaScript they stand alone."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine.view import View
from games.table.drawing.cards import grid_html
from games.table.drawing.felt import Felt
from games.table.showing import felt_of
from games.table.sight import Sight
from games.table.viewers import own_viewer


@require_safe
@never_cache
def pile(request: HttpRequest, code: str) -> HttpResponse:
    viewer = own_viewer(request, code)
    return show_pile(request, Sight(viewer, viewer.match.table()).view, viewer.url)


def show_pile(request: HttpRequest, view: View, table_url: str) -> HttpResponse:
    # A discard that awaits its flip already lies on the pile at the table.
    discards = (*view.discards, view.held) if view.awaiting_flip else view.discards
    context = {"url": table_url, "discards": discards[::-1], "unseen": view.unseen(), "variant": view.variant}
    return render(request, "table/pile.html", context)


@require_safe
@never_cache
def log(request: HttpRequest, code: str) -> HttpResponse:
    viewer = own_viewer(request, code)
    context = {
        "url": viewer.url,
        "felt": felt_of(Sight(viewer, viewer.match.table())),
        "length": viewer.match.length,
    }
    return render(request, "table/log.html", context)


@require_safe
@never_cache
def seat(request: HttpRequest, code: str, number: int) -> HttpResponse:
    viewer = own_viewer(request, code)
    return show_seat(request, felt_of(Sight(viewer, viewer.match.table())), number, viewer.url)


def show_seat(request: HttpRequest, felt: Felt, number: int, table_url: str) -> HttpResponse:
    """An opponent's cards, enlarged."""
    view = felt.view
    for opponent in felt.opponents:
        if opponent.number == number:
            grid = grid_html(view.variant, view.grids[number], view.penalties()[number])
            return render(request, "table/seat.html", {"url": table_url, "opponent": opponent, "grid": grid})
    raise Http404
