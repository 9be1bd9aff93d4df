"""Opening a table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.friends import tables
from games.friends.forms import read_terms
from games.lobby.forms import faults_of
from games.lobby.naming import name_form
from games.play.visitors import golfer_to_play


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def open_table(request: HttpRequest) -> HttpResponse:
    posted = request.method == "POST"
    terms, faults = read_terms((request.POST if posted else request.GET).dict())
    form = name_form(request)
    if posted and not (faults := [*faults_of(form), *faults]):
        return redirect(tables.open_table(golfer_to_play(request), form.cleaned_data["name"], terms))
    context = {"form": form, "terms": terms, "faults": faults}
    return render(request, "friends/open_table.html", context, status=400 if faults else 200)
