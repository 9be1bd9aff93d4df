"""The waiting room, and the page on which its host chooses the game."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.coach.handicap import give_handicaps
from games.engine.moves import IllegalMoveError, MalformedMoveError
from games.engine.variants import Variant
from games.friends import rooms, tables
from games.friends.commentary import group_link, membership_of, runs_group, tally
from games.friends.forms import Terms, TermsForm, read_terms
from games.groups.claims import to_answer
from games.groups.members import FullError
from games.lobby.choosing import RuleChooser, rules_address
from games.lobby.forms import OptionsForm, faults_of
from games.lobby.naming import PlayerNameForm
from games.lobby.rule_forms import names_rules
from games.lobby.sharing import link_context
from games.play.attendance import attend, note_look
from games.play.saving import StaleTableError
from games.play.visitors import current_golfer
from games.table.refusals import refusal_if_stale
from games.table.rendering import render_from
from games.table.showing import HtmxRequest, show_table
from games.table.viewers import Viewer, seated_viewer
from games.table.views.table import table
from games.words.names import isolated
from games.words.notices import MALFORMED, PLAYED, Notice

DONE_ALREADY = Notice(gettext_lazy("That was done already."), 409)
CHANGED = Notice(gettext_lazy("The table had changed, so that was not done."), 409)
NOT_NOW = Notice(gettext_lazy("That cannot be done now."), 400)
HOST_ONLY = Notice(gettext_lazy("Only the host can do that."), 400)


def waiting_room(request: HtmxRequest, viewer: Viewer) -> HttpResponse:
    if request.method != "POST":
        note_look(request, viewer.own_seats)
        attend(viewer.own_seats, new_page=not request.htmx)
        return _show(request, viewer)
    if refusal := refusal_if_stale(viewer, request.POST):
        return _show(request, viewer, {PLAYED: DONE_ALREADY, MALFORMED: MALFORMED}.get(refusal, CHANGED))
    try:
        rooms.press_in_room(viewer.seat, request.POST.get("move", ""), runs=runs_group(viewer))
    except MalformedMoveError:
        return _show(request, viewer, MALFORMED)
    except IllegalMoveError:
        return _show(request, viewer, NOT_NOW if viewer.seat.is_host else HOST_ONLY)
    except StaleTableError:
        viewer = seated_viewer(request, viewer.match.code)
        return table(request, viewer) if viewer.match.dealt else waiting_room(request, viewer)
    if not request.htmx:
        return redirect(viewer.match)
    return show_table(request, viewer, viewer.match.table()) if viewer.match.dealt else _show(request, viewer)


def _show(request: HtmxRequest, viewer: Viewer, notice: Notice | None = None) -> HttpResponse:
    match, membership = viewer.match, membership_of(viewer)
    group, offered = match.sitting.group, rooms.presses_on_offer(viewer.seat, runs=runs_group(viewer))
    claims = to_answer(current_golfer(request), group.pk)
    if match.net:
        give_handicaps(match)
    context = link_context(request, match.sitting.get_absolute_url()) | {
        "sitting": match.sitting,
        "terms": Terms.of(match),
        "offered": offered,
        "has_room": not rooms.is_full(match),
        "removable": [each for each in match.seating if f"{rooms.REMOVE}{each.pk}" in offered],
        "seconds_left": min(filter(None, map(rooms.seconds_until_missed, match.seating)), default=None),
        "inviting": viewer.seat.is_host
        and not viewer.on_device
        and not group.title
        and not group.games.exists(),
        "group": group,
        "membership": membership,
        "group_link": group_link(viewer),
        "claims": claims,
        # When it changes an open page reloads, since the claims and the link lie outside the room's form.
        "stage": "-".join([match.sitting.code, *(f"{each.pk}.{each.asking:d}" for each in claims)]),
        "unanswered": any(seat.invited for seat in match.seating),
        "tally": tally(viewer),
        "notice": notice,
    }
    template = "friends/waiting_room.html#room" if request.htmx else "friends/waiting_room.html"
    return render_from(request, viewer, template, context, notice.status if notice else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def share_device(request: HttpRequest, code: str) -> HttpResponse:
    viewer, posted = seated_viewer(request, code), request.method == "POST"
    membership = membership_of(viewer) if not viewer.match.dealt else None
    if not (membership and membership.current):
        return redirect(viewer.match)
    form = PlayerNameForm(request.POST.get("here", ""))
    faults = [] if not posted else faults_of(form) if form.data["name"] else [_("Type a name.")]
    if posted and not faults:
        try:
            tables.share_device(viewer.owner, form.data["name"])
        except tables.SeatedError:
            faults = [
                _("“%(name)s” cannot have another seat at this table.")
                % {"name": isolated(form.data["name"])}
            ]
        except tables.NoSeatError:
            faults = [_("The table is full, or the cards are dealt.")]
        except FullError:
            faults = [_("The group is full.")]
        else:
            return redirect(viewer.match)
    absent = membership.member.group.members.current().exclude(seats__match=viewer.match).order_by("name")
    context = {"form": form, "faults": faults, "absent": absent}
    return render_from(request, viewer, "friends/share_device.html", context, 400 if faults else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def options(request: HttpRequest, code: str) -> HttpResponse:
    viewer, posted = seated_viewer(request, code), request.method == "POST"
    if not posted and (viewer.match.dealt or not viewer.seat.is_host):
        return redirect(viewer.match)
    given = request.POST.dict() if posted else _with_terms_in_force(request, viewer)
    terms, faults = read_terms(given)

    def address(rules: Variant) -> str:
        return rules_address(rules, request.path, **terms.fields | {"variant": rules.key})

    chooser = RuleChooser(request, terms.rules, given, address)
    if posted and not (faults := chooser.press(faults)):
        if not chooser.pressed and not rooms.change_terms(viewer.seat, terms):
            messages.info(request, _("The game was not changed. Only the host can do that, before the deal."))
        return redirect(address(terms.rules) if chooser.pressed else viewer.match)
    context = chooser.context() | {
        "faults": faults,
        "opened": posted or terms.format.house_rules,
        "options": OptionsForm.showing(terms.format),
        "form": TermsForm(initial=terms.fields),
    }
    return render_from(request, viewer, "friends/options.html", context, 400 if faults else 200)


def _with_terms_in_force(request: HttpRequest, viewer: Viewer) -> dict[str, str]:
    given = Terms.of(viewer.match).fields | request.GET.dict()
    return given if names_rules(given) else given | {"rules": viewer.match.house_rules}
