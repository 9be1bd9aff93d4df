"""The pages before a match: the start screens and the rules."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.engine.variants import Variant
from games.play.services import start_match
from games.play.visitors import golfer_to_play, remembered_format
from games.table.forms import StartForm


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def start(request: HttpRequest, variant: Variant) -> HttpResponse:
    posted = request.POST if request.method == "POST" else None
    form = StartForm(variant, remembered_format(request, variant), posted)
    if form.is_valid():
        return redirect(start_match(golfer_to_play(request), form.chosen()))
    context = {"variant": variant, "form": form}
    return render(request, "table/start.html", context, status=400 if form.errors else 200)


@require_safe
def rules(request: HttpRequest, variant: Variant) -> HttpResponse:
    return render(request, f"help/{variant.key}.html", {"variant": variant})
