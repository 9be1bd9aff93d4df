"""Making an event or its next round, and the list of a visitor's own."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.contests.events.forms import read_format, read_title_and_time
from games.contests.events.models import Event
from games.contests.events.organising import MOST_ROUNDS, Plan, make_event, start_next_round
from games.contests.events.selectors import events_of
from games.contests.events.views.visits import Visit, for_organiser, render_visit
from games.engine.variants import Variant
from games.lobby.choosing import RuleChooser, rules_address
from games.lobby.forms import OptionsForm, sent_with
from games.lobby.rule_forms import names_rules
from games.play.formats import write_options
from games.play.limits import Started
from games.play.models import Golfer
from games.play.models.groups import LONGEST_TITLE
from games.play.visitors import current_golfer, golfer_to_play

EVENTS_A_PAGE = 25


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_event(request: HttpRequest) -> HttpResponse:
    return _plan(request, sent_with(request), make_event)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organiser
def next_round(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Whatever is not chosen afresh is as in the last round, but for the closing time."""
    last, given = visit.event, sent_with(request)
    if visit.latest_round != last:
        return redirect(visit.latest_round)
    if last.number >= MOST_ROUNDS:
        return render_visit(request, visit, "events/season_full.html", 409)
    before = {"title": last.title, "variant": last.variant, **write_options(last.format)}
    if not names_rules(given) and given.get("variant", last.variant) == last.variant:
        before["rules"] = last.house_rules
    return _plan(request, before | given, lambda organiser, plan: start_next_round(last, plan), last)


@require_safe
@never_cache
def your_events(request: HttpRequest) -> HttpResponse:
    page = Paginator(events_of(current_golfer(request)), EVENTS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "events/yours.html", {"page": page})


def _plan(
    request: HttpRequest,
    given: Mapping[str, str],
    make: Callable[[Golfer, Plan], Event],
    last: Event | None = None,
) -> HttpResponse:
    """A POST makes it, unless it came from one of the buttons under House rules."""
    chosen, faults = read_format(given)
    title, closes, typing_faults = read_title_and_time(given)
    plan, posted = Plan(title, chosen, closes), request.method == "POST"
    typed = {name: given.get(name, "") for name in ("title", "closes")}

    def address(rules: Variant) -> str:
        options = write_options(chosen) | typed | {"variant": rules.key}
        return rules_address(replace(rules, target=None), request.path, **options)

    chooser = RuleChooser(request, chosen.rules, given, address, left_out=("target",))
    if posted and not (faults := chooser.press(faults, typing_faults)):
        if chooser.pressed:
            return redirect(address(chosen.rules))
        return redirect(make(golfer_to_play(request, Started.EVENTS), plan))
    context = chooser.context() | {
        "last": last,
        "typed": typed,
        "longest_title": LONGEST_TITLE,
        "faults": faults,
        "opened": chooser.pressed or (chosen.house_rules and names_rules(request.GET)),
        "options": OptionsForm.showing(chosen),
    }
    return render(request, "events/plan.html", context, status=400 if faults else 200)
