"""What only an event's organiser can do to it. A page asks first, and its POST acts."""

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games.contests.events import organising
from games.contests.events.forms import read_title_and_time
from games.contests.events.models import Entry
from games.contests.events.views.visits import Visit, for_organiser, render_visit
from games.contests.standings import EntryState
from games.lobby.forms import faults_of
from games.lobby.naming import PlayerNameForm
from games.play.models.groups import LONGEST_TITLE
from games.words.names import fold, isolated, shown_name


@require_http_methods(["GET", "HEAD", "POST"])
@for_organiser
def close(request: HttpRequest, visit: Visit) -> HttpResponse:
    if request.method == "POST":
        organising.close(visit.event)
    elif not visit.event.course.closed:
        playing = sum(each.state is EntryState.PLAYING for each in visit.entrants)
        return render_visit(request, visit, "events/close.html", playing=playing)
    return redirect(visit.event)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organiser
def amend(request: HttpRequest, visit: Visit) -> HttpResponse:
    event, posted = visit.event, request.method == "POST"
    typed = {
        "title": event.title,
        "closes": f"{event.course.closes:%Y-%m-%dT%H:%M}" if event.course.closes else "",
    }
    typed |= request.POST.dict()
    title, closes, faults = read_title_and_time(typed)
    if event.course.closes and closes == event.course.closes.replace(second=0, microsecond=0):
        closes = event.course.closes  # the form shows no seconds
    if event.course.closed or (posted and not faults):
        if not (posted and organising.amend(event, title, closes)):
            messages.info(request, _("The event has closed, so it cannot be changed."))
        return redirect(event)
    context = {
        "typed": typed,
        "in_utc": not posted,
        "closes": event.course.closes,
        "longest_title": LONGEST_TITLE,
        "faults": faults if posted else [],
    }
    return render_visit(request, visit, "events/amend.html", 400 if posted else 200, **context)


@require_safe
@for_organiser
def players(request: HttpRequest, visit: Visit) -> HttpResponse:
    by_name = sorted(visit.entrants, key=lambda each: fold(each.name))
    removed = sorted(_entries(visit).exclude(removed_in=None), key=lambda each: fold(each.name))
    with_rounds = [(each, _rounds(organising.removed_with(each))) for each in removed]
    return render_visit(request, visit, "events/players.html", entrants=by_name, removed=with_rounds)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organiser
def rename(request: HttpRequest, visit: Visit, seat: int) -> HttpResponse:
    entry, posted = _entries(visit).filter(key=seat, removed_in=None).first(), request.method == "POST"
    if entry is None:
        return _not_in_it(request, visit)
    held = Entry.objects.filter(pk=entry.pk, seat__golfer__user__name_held=True).exists()
    form = PlayerNameForm(request.POST.get("name", "") if posted and not held else entry.name, held=held)
    name, faults = form.data["name"], []
    if posted:
        faults = faults_of(form) if name else [_("Type a name.")]
    if posted and held:
        faults = [_("That name cannot be changed here.")]
    if posted and not faults:
        names = {"before": isolated(entry.shown_name), "name": isolated(name)}
        if organising.rename(entry, name):
            return _back_to_players(request, visit, _("“%(before)s” is now “%(name)s”.") % names)
        faults = [_("The name “%(name)s” is taken. Each player needs their own, in every round.") % names]
    status = 400 if faults else 200
    return render_visit(request, visit, "events/rename.html", status, entry=entry, form=form, faults=faults)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organiser
def remove(request: HttpRequest, visit: Visit, seat: int) -> HttpResponse:
    entry = _entries(visit).filter(key=seat, removed_in=None).first()
    if entry is None:
        return _not_in_it(request, visit)
    if request.method != "POST":
        going = organising.going_with(entry)
        staying = entry.in_every_round().filter(removed_in=None).exclude(pk__in=going)
        return render_visit(
            request, visit, "events/remove.html", entry=entry, going=_rounds(going), staying=_rounds(staying)
        )
    organising.remove(entry)
    return _back_to_players(
        request, visit, _("“%(name)s” is removed.") % {"name": isolated(entry.shown_name)}
    )


@require_http_methods(["GET", "HEAD", "POST"])
@for_organiser
def put_back(request: HttpRequest, visit: Visit, seat: int) -> HttpResponse:
    """Its button is on the list of players, which says what would come back."""
    if request.method != "POST":
        return redirect("event_players", visit.event.code)
    if (entry := _entries(visit).filter(key=seat).first()) is None:
        return _not_in_it(request, visit)
    name = shown_name(organising.put_back(entry))
    return _back_to_players(request, visit, _("“%(name)s” is back in.") % {"name": isolated(name)})


def _entries(visit: Visit) -> QuerySet[Entry]:
    return visit.event.entries.select_related("seat", "result")


def _rounds(entries: QuerySet[Entry]) -> list[str]:
    return [str(number) for number in entries.values_list("event__number", flat=True).distinct()]


def _not_in_it(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _back_to_players(request, visit, _("That player is no longer in this event."))


def _back_to_players(request: HttpRequest, visit: Visit, message: str) -> HttpResponse:
    messages.info(request, message)
    return redirect("event_players", visit.event.code)
