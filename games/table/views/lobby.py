"""The pages before a match: home, the start screens and the rules."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.engine.variants import VARIANTS, Variant
from games.play.formats import Format
from games.play.golfers import golfer_to_play, last_format, own_matches
from games.play.models import Kind, Status
from games.play.services import start_match
from games.table.forms import StartForm, default_format

UNFINISHED_ON_HOME = 5


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    unfinished = own_matches(request).filter(status=Status.PLAYING).defer("state").order_by("-pk")
    games = {}
    for key, variant in VARIANTS.items():
        chosen = _remembered(request, variant)
        waiting = unfinished.filter(kind=Kind.ORDINARY, **chosen._asdict()).first()
        games[key] = {"format": chosen, "waiting": waiting}
    context = {"games": games, "unfinished": Paginator(unfinished, UNFINISHED_ON_HOME).page(1)}
    return render(request, "table/home.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def start(request: HttpRequest, variant: Variant) -> HttpResponse:
    form = StartForm(
        variant, _remembered(request, variant), request.POST if request.method == "POST" else None
    )
    if form.is_valid():
        return redirect(start_match(golfer_to_play(request), form.chosen()))
    return render(
        request, "table/start.html", {"variant": variant, "form": form}, status=400 if form.errors else 200
    )


@require_safe
def rules(request: HttpRequest, variant: Variant) -> HttpResponse:
    return render(request, f"help/{variant.key}.html", {"variant": variant})


def _remembered(request: HttpRequest, variant: Variant) -> Format:
    """The latest match remembers the choice, on every device that the player signs in from."""
    return last_format(own_matches(request).filter(variant=variant.key)) or default_format(variant)
