"""The waiting room, and the page on which its host chooses the game."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.coach.handicap import playing_handicap
from games.engine.moves import IllegalMoveError, MalformedMoveError
from games.engine.variants import VARIANTS, Variant
from games.friends import rooms
from games.friends.forms import Terms, TermsForm, read_terms
from games.play.attendance import attend
from games.play.point_of_view import PointOfView
from games.play.queries import StaleTableError
from games.play.visitors import seated_point_of_view
from games.table.best_play import tell_tally
from games.table.choosing import RuleChooser, rules_address
from games.table.forms import OptionsForm
from games.table.prompts import Notice
from games.table.refusals import MALFORMED, PLAYED, refusal_if_stale
from games.table.rendering import render_from
from games.table.rule_forms import names_rules
from games.table.sharing import link_context
from games.table.views.table import HtmxRequest, show_table, table

DONE_ALREADY = Notice("That was done already.", 409)
CHANGED = Notice("The table had changed, so that was not done.", 409)
NOT_NOW = Notice("That cannot be done now.", 400)
HOST_ONLY = Notice("Only the host can do that.", 400)


def waiting_room(request: HtmxRequest, pov: PointOfView) -> HttpResponse:
    if request.method != "POST":
        attend(pov.own_seats, new_page=not request.htmx)
        return _show(request, pov)
    if refusal := refusal_if_stale(pov, request.POST):
        return _show(request, pov, {PLAYED: DONE_ALREADY, MALFORMED: MALFORMED}.get(refusal, CHANGED))
    try:
        rooms.press_in_room(pov.seat, request.POST.get("move", ""))
    except MalformedMoveError:
        return _show(request, pov, MALFORMED)
    except IllegalMoveError:
        return _show(request, pov, NOT_NOW if pov.seat.is_host else HOST_ONLY)
    except StaleTableError:
        pov = seated_point_of_view(request, pov.match.code)
        return table(request, pov) if pov.match.dealt else waiting_room(request, pov)
    if not request.htmx:
        return redirect(pov.match)
    return show_table(request, pov, pov.match.table()) if pov.match.dealt else _show(request, pov)


def _show(request: HtmxRequest, pov: PointOfView, notice: Notice | None = None) -> HttpResponse:
    match = pov.match
    for seat in match.seating if match.net else ():
        seat.handicap = playing_handicap(seat)  # as the deal would fix it now
    context = link_context(request, match.sitting.get_absolute_url()) | {
        "sitting": match.sitting,
        "terms": Terms.of(match),
        "offered": rooms.presses_on_offer(pov.seat),
        "inviting": pov.seat.is_host and match.sitting.number == 1,
        "unanswered": any(seat.invited for seat in match.seating),
        "tally": tell_tally(pov),
        "notice": notice,
    }
    template = "friends/waiting_room.html#room" if request.htmx else "friends/waiting_room.html"
    return render_from(request, pov, template, context, notice.status if notice else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def options(request: HttpRequest, code: str) -> HttpResponse:
    pov, posted = seated_point_of_view(request, code), request.method == "POST"
    if not posted and (pov.match.dealt or not pov.seat.is_host):
        return redirect(pov.match)
    given = request.POST.dict() if posted else _with_terms_in_force(request, pov)
    terms, faults = read_terms(given)

    def address(rules: Variant) -> str:
        return rules_address(rules, request.path, **terms.fields | {"variant": rules.key})

    chooser = RuleChooser(request, terms.rules, given, address)
    if posted and not (faults := chooser.press(faults)):
        if not chooser.pressed and not rooms.change_terms(pov.seat, terms):
            messages.info(request, "The game was not changed. Only the host can do that, before the deal.")
        return redirect(address(terms.rules) if chooser.pressed else pov.match)
    context = chooser.context() | {
        "faults": faults,
        "opened": posted or terms.format.house_rules,
        "games": [(game, address(game)) for game in VARIANTS.values()],
        "options": OptionsForm.showing(terms.format),
        "form": TermsForm(initial=terms.fields),
    }
    return render_from(request, pov, "friends/options.html", context, 400 if faults else 200)


def _with_terms_in_force(request: HttpRequest, pov: PointOfView) -> dict[str, str]:
    given = Terms.of(pov.match).fields | request.GET.dict()
    return given if names_rules(given) else given | {"rules": pov.match.house_rules}
