"""Small pages about a match. The table opens them in a dialog; without JavaScript they stand alone."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.play import services
from games.play.golfers import golfer_to_play, own_match
from games.play.models import Status
from games.play.table import PLAYER
from games.table.paths import is_path_on_this_site
from games.table.scene import scene

AFTER_GIVING_UP: dict[str, str] = {
    Status.GIVEN_UP: "You gave that match up.",
    Status.UNPLAYED: "You gave that match up. You had not moved, so it counts for nothing.",
}


@require_safe
@never_cache
def pile(request: HttpRequest, code: str) -> HttpResponse:
    match = own_match(request, code)
    table = match.table()
    view = table.match.view(PLAYER)
    # A discard that awaits its flip already lies on the pile at the table.
    discards = (*view.discards, view.held) if table.throwing and match.playing else view.discards
    context = {"match": match, "discards": discards[::-1], "unseen": view.unseen()}
    return render(request, "table/pile.html", context)


@require_safe
@never_cache
def log(request: HttpRequest, code: str) -> HttpResponse:
    match = own_match(request, code)
    return render(request, "table/log.html", {"match": match, "scene": scene(match, match.table())})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_match(request: HttpRequest, code: str) -> HttpResponse:
    """Play again, or New Match, which asks before giving this one up."""
    match = own_match(request, code)
    if request.method != "POST" or (match.playing and "give_up" not in request.POST):
        return render(request, "table/new_match.html", {"match": match})
    return redirect(services.deal_again(match, golfer_to_play(request)))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def give_up(request: HttpRequest, code: str) -> HttpResponse:
    """Asks first, deals nothing, and ends at the page named by `next`, or at home."""
    match, back = own_match(request, code), request.GET.get("next", "")
    if not is_path_on_this_site(back):
        back = reverse("home")
    if request.method == "POST":
        services.give_up(match)
    if match.playing:
        return render(request, "table/give_up.html", {"match": match, "back": back})
    messages.info(
        request, AFTER_GIVING_UP.get(match.status, "That match was finished, so its result stands.")
    )
    return redirect(back)
