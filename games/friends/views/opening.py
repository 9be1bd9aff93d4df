"""Opening a table, and the name that a person sits down under."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.friends import rooms
from games.friends.forms import PlayerNameForm, read_terms
from games.play.visitors import golfer_to_play, own_seats
from games.table.forms import faults_of


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def open_table(request: HttpRequest) -> HttpResponse:
    posted = request.method == "POST"
    terms, faults = read_terms((request.POST if posted else request.GET).dict())
    form = name_form(request)
    if posted and not (faults := [*faults_of(form), *faults]):
        return redirect(rooms.open_table(golfer_to_play(request), form.cleaned_data["name"], terms))
    context = {"form": form, "terms": terms, "faults": faults}
    return render(request, "friends/open_table.html", context, status=400 if faults else 200)


def name_form(request: HttpRequest) -> PlayerNameForm:
    """A member needs no name, and anyone is offered the one that they last sat down under."""
    account_name = request.user.get_username()
    if request.method == "POST":
        return PlayerNameForm(request.POST.get("name", ""), account_name)
    last = own_seats(request).exclude(name="").order_by("pk").last()
    return PlayerNameForm(last.name if last else "", account_name)
