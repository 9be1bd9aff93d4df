"""All that a table's link opens: a seat before the deal, and the table to watch after it."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.friends import rooms, tables
from games.friends.commentary import for_watcher
from games.friends.forms import Terms
from games.friends.models import Sitting
from games.friends.watchers import Watcher
from games.groups.members import FullError, RemovedError, is_full
from games.groups.membership import membership_in
from games.groups.views import Offer, ask_if_namesake, which_one
from games.lobby.codes import TABLE_CODE_LENGTH, read_code
from games.lobby.forms import faults_of
from games.lobby.guessing import refuse_code
from games.lobby.naming import PlayerNameForm, name_form
from games.lobby.views.rules import show_rules
from games.play.changes import TABLE, Topic
from games.play.limits import seconds_barred_from_codes
from games.play.visitors import current_golfer, golfer_to_play, held_seats
from games.table.showing import HtmxRequest, show_table
from games.table.sight import Sight
from games.table.views.changes import first_event
from games.table.views.sheets import show_pile
from games.words.names import isolated, shown_name
from games.words.notices import Notice

TOO_LATE = Notice(gettext_lazy("The cards are already dealt, so you are watching."), 409, style="headed")


def by_code(view: Callable[[HtmxRequest, Sitting], HttpResponse]) -> Callable[..., HttpResponse]:
    """Gives the view the code's latest table."""

    @never_cache
    @wraps(view)
    def finding(request: HtmxRequest, code: str) -> HttpResponse:
        typed, barred = read_code(code), seconds_barred_from_codes(request)
        sitting = Sitting.latest(typed) if len(typed) == TABLE_CODE_LENGTH else None
        if sitting and (not barred or held_seats(request).filter(match=sitting.match).exists()):
            return _over(request, sitting) if sitting.watching_has_ended else view(request, sitting)
        return refuse_code(request, code, barred)

    return finding


def _over(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    if held_seats(request).filter(match=sitting.match).exists():
        return redirect(sitting.match)
    return render(request, "friends/over.html", status=404)


def find_table(request: HtmxRequest, typed: str) -> HttpResponse:
    return _to_invitation(request, typed) if typed else render(request, "lobby/enter_code.html")


@by_code
def _to_invitation(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    return redirect(sitting)


@require_http_methods(["GET", "HEAD", "POST"])
@by_code
def invitation(request: HtmxRequest, sitting: Sitting) -> HttpResponse:
    """Chat apps fetch the links that they are sent, so only a POST takes a seat."""
    match, posted = sitting.match, request.method == "POST"
    seats = [seat for seat in held_seats(request).filter(match=match) if not seat.abandoned]
    if seats and not (posted and seats[0].invited):
        return redirect(match)
    if match.dealt and not seats:
        seen = request.GET.get("seen", "")
        notice = TOO_LATE if posted else None
        return show_table(request, Watcher.of(sitting), match.table(), notice, seen, for_watcher)
    membership = membership_in(sitting.group, current_golfer(request))
    member, known = membership and membership.member, membership is not None and membership.current
    form = PlayerNameForm(member.name, fixed=True) if member and known else name_form(request)
    removed = member is not None and (member.removed or member.barred_from_id == match.pk)
    full = not seats and (rooms.is_full(match) or (not known and is_full(sitting.group)))
    faults = faults_of(form) if posted and not known else []
    if posted and not member and (asking := ask_if_namesake(request, _offer(sitting), form.data["name"])):
        return asking
    if posted and not (faults or removed or full):
        try:
            tables.sit_down(match.pk, golfer_to_play(request), form.data["name"])
        except (tables.NoSeatError, RemovedError, FullError):
            return invitation(request, sitting.code)  # which now says why
        return redirect(match)
    context = {
        "sitting": sitting,
        "match": match,
        "terms": Terms.of(match),
        "full": full,
        "removed": removed,
        "offer": None if known or removed else _offer(sitting),
        "form": form,
        "faults": faults,
        "names": [isolated(shown_name(seat.name)) for seat in match.seating],
    }
    status = 409 if posted and (full or removed) else 400 if faults else 200
    return render(request, "friends/invitation.html", context, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
@by_code
def claim(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    return which_one(request, _offer(sitting))


def _offer(sitting: Sitting) -> Offer:
    """A table's link shows nothing of a group that has a title, but who is at that table."""
    members = sitting.group.members.all()
    shown = members.filter(pk__in=sitting.match.seats.values("member")) if sitting.group.title else members
    return Offer(sitting.group, shown, sitting.get_absolute_url())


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
    return show_pile(request, Sight(watcher, sitting.match.table()).view, watcher.url)


@require_safe
@by_code
def rules(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    return show_rules(request, Watcher.of(sitting))
