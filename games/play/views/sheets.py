"""Small pages about a match. The table opens them in a dialog; without JavaScript they stand alone."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.play import services
from games.play.golfers import golfer_to_play, own_match
from games.play.scene import scene
from games.play.table import PLAYER


@require_safe
@never_cache
def pile(request: HttpRequest, code: str) -> HttpResponse:
    match = own_match(request, code)
    view = match.table().match.view(PLAYER)
    context = {"match": match, "discards": view.discards[::-1], "unseen": view.unseen()}
    return render(request, "play/pile.html", context)


@require_safe
@never_cache
def log(request: HttpRequest, code: str) -> HttpResponse:
    match = own_match(request, code)
    return render(request, "play/log.html", {"match": match, "scene": scene(match, match.table())})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_match(request: HttpRequest, code: str) -> HttpResponse:
    """Play again, or New Match, which asks before giving this one up."""
    match = own_match(request, code)
    if request.method != "POST" or (match.playing and "give_up" not in request.POST):
        return render(request, "play/new_match.html", {"match": match})
    following = services.start_match(golfer_to_play(request), match.format)
    services.give_up(match)
    return redirect(following)
