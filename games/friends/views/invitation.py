"""All that a table's link opens: a seat before the deal, and the table to watch after it."""

from collections.abc import Callable
from functools import wraps
from math import ceil

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.friends import rooms
from games.friends.forms import Terms
from games.friends.models import Sitting
from games.friends.watchers import Watcher
from games.lobby.codes import TABLE_CODE_LENGTH, read_code
from games.lobby.forms import faults_of
from games.lobby.naming import name_form
from games.lobby.views.rules import show_rules
from games.play.changes import TABLE, Topic
from games.play.limits import count_wrong_code, seconds_barred_from_codes
from games.play.visitors import golfer_to_play, own_seats
from games.table.showing import HtmxRequest, show_table
from games.table.views.changes import first_event
from games.table.views.sheets import show_pile
from games.words.names import isolated, shown_name
from games.words.notices import Notice

TOO_LATE = Notice(gettext_lazy("The cards are already dealt, so you are watching."), 409, style="headed")


def by_code(view: Callable[[HtmxRequest, Sitting], HttpResponse]) -> Callable[..., HttpResponse]:
    """Finds the table. Past the limit on wrong codes a right one is refused too, or it would stand out."""

    @never_cache
    @wraps(view)
    def finding(request: HtmxRequest, code: str) -> HttpResponse:
        typed, barred = read_code(code), seconds_barred_from_codes(request)
        sitting = Sitting.latest(typed) if len(typed) == TABLE_CODE_LENGTH else None
        if sitting and (not barred or own_seats(request).filter(match=sitting.match).exists()):
            return _over(request, sitting) if sitting.watching_has_ended else view(request, sitting)
        if not barred:
            count_wrong_code(request)
        context = {"typed": code, "minutes_barred": ceil(barred / 60)}
        response = render(request, "friends/enter_code.html", context, status=429 if barred else 404)
        if barred:
            response["Retry-After"] = barred
        return response

    return finding


def _over(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    if own_seats(request).filter(match=sitting.match).exists():
        return redirect(sitting.match)
    return render(request, "friends/over.html", status=404)


def find_table(request: HtmxRequest, typed: str) -> HttpResponse:
    return _to_invitation(request, typed) if typed else render(request, "friends/enter_code.html")


@by_code
def _to_invitation(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    return redirect(sitting)


@require_http_methods(["GET", "HEAD", "POST"])
@by_code
def invitation(request: HtmxRequest, sitting: Sitting) -> HttpResponse:
    """Chat apps fetch the links that they are sent, so only a POST takes a seat."""
    match, posted = sitting.match, request.method == "POST"
    seats = [seat for seat in own_seats(request).filter(match=match) if not seat.abandoned]
    if seats and not (posted and seats[0].invited):
        return redirect(match)
    if match.dealt and not seats:
        seen = request.GET.get("seen", "")
        return show_table(request, Watcher.of(sitting), match.table(), TOO_LATE if posted else None, seen)
    form, full = name_form(request), rooms.is_full(match) and not seats
    faults = faults_of(form) if posted and not seats else []
    if posted and not (faults or full):
        try:
            rooms.sit_down(match.pk, golfer_to_play(request), form.data["name"])
        except rooms.NoSeatError:
            return invitation(request, sitting.code)  # which now says why
        return redirect(match)
    context = {
        "sitting": sitting,
        "match": match,
        "terms": Terms.of(match),
        "full": full,
        "form": form,
        "faults": faults,
        "names": [isolated(shown_name(seat.name)) for seat in match.seating],
    }
    status = 409 if posted and full else 400 if faults else 200
    return render(request, "friends/invitation.html", context, status=status)


@require_safe
@by_code
def changes(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    return first_event(request, Topic(TABLE, sitting.pk))


@require_safe
@by_code
def pile(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    if not sitting.match.dealt:
        return redirect(sitting)
    watcher = Watcher.of(sitting)
    return show_pile(request, watcher.view_of(sitting.match.table()), watcher.url)


@require_safe
@by_code
def rules(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    return show_rules(request, Watcher.of(sitting))
