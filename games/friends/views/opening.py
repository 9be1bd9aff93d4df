"""Opening a table: for friends elsewhere, or for people who share one device."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.engine.variants import LENGTHS, SEATS
from games.friends import tables
from games.friends.forms import Terms, read_terms
from games.lobby.forms import faults_of, sent_with
from games.lobby.naming import PlayerNameForm, name_form, read_names
from games.play.visitors import golfer_to_play
from games.words.matches import SHORT_GAME_NAMES


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def open_table(request: HttpRequest) -> HttpResponse:
    posted = request.method == "POST"
    terms, faults = read_terms(sent_with(request))
    form, typed, deal = name_form(request), request.POST.getlist("here"), "deal" in request.POST
    if posted:
        allowed = range(SEATS[0] if deal else 1, SEATS.stop)
        everyone, name_faults = read_names([form.data["name"], *typed], allowed)
        if not (faults := [*(faults_of(form) or name_faults), *faults]):
            return redirect(
                tables.open_table(golfer_to_play(request), everyone[0], terms, everyone[1:], deal=deal)
            )
    if typed:
        return _one_device(request, form, terms, typed, faults)
    context = {"form": form, "terms": terms, "faults": faults}
    return render(request, "friends/open_table.html", context, status=400 if faults else 200)


@require_safe
@never_cache
def one_device(request: HttpRequest) -> HttpResponse:
    terms, faults = read_terms({"holes": "3"} | request.GET.dict())
    return _one_device(request, name_form(request), terms, [], faults)


def _one_device(
    request: HttpRequest, form: PlayerNameForm, terms: Terms, typed: Sequence[str], faults: Sequence[str]
) -> HttpResponse:
    context = {
        "form": form,
        "terms": terms,
        "faults": faults,
        "names": list(enumerate([*typed, *[""] * SEATS[-1]][: SEATS[-1] - 1], 2)),
        "more_names": any(typed[2:]),
        "games": SHORT_GAME_NAMES.items(),
        "lengths": LENGTHS,
    }
    return render(request, "friends/one_device.html", context, status=400 if faults else 200)
