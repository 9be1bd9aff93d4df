"""What a keeper can change besides the scores."""

from dataclasses import replace

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.engine.house_rules import write_house_rules
from games.engine.results import reaches_target
from games.engine.variants import LENGTHS
from games.groups.members import FullError
from games.lobby.naming import read_names
from games.scorepad import keeping
from games.scorepad.card import Card
from games.scorepad.hands import read_number
from games.scorepad.models import PLAYERS, Pad
from games.scorepad.views.visits import Visit, at_pad, for_keeper, not_keeper, render_pad


@require_http_methods(["GET", "HEAD", "POST"])
@for_keeper
def undo(request: HttpRequest, visit: Visit) -> HttpResponse:
    """The form names the `entry`, so that a second press cannot undo the one before."""
    if request.method == "POST":
        with keeping.changing(visit.pad) as card:
            last = card.entries[-1] if card.entries else None
            if last and request.POST.get("entry", str(last.pk)) == str(last.pk):
                last.delete()
                messages.info(
                    request, _("The last entry, for hole %(number)s, is undone.") % {"number": last.hole}
                )
    return redirect(visit.pad)


@require_http_methods(["GET", "HEAD", "POST"])
@for_keeper
def players(request: HttpRequest, visit: Visit) -> HttpResponse:
    """A POST adds one who has arrived."""
    if request.method != "POST":
        return _show(request, visit)
    try:
        with keeping.changing(visit.pad) as card:
            keeping.add_player(
                card.pad, _another_name(request, [each.name for each in card.players]), _fill(request)
            )
    except ValidationError as refusal:
        return _show(request, visit, refusal.messages)
    except FullError:
        return _show(request, visit, [_("The group is full.")])
    return redirect(visit.pad)


@require_http_methods(["GET", "HEAD", "POST"])
@for_keeper
def player(request: HttpRequest, visit: Visit, number: int) -> HttpResponse:
    """Their name, whether they are `away`, and their score for each hole that they miss."""
    card, faults = Card(visit.pad), []
    if number >= len(card.players):
        raise Http404
    if request.method == "POST":
        try:
            with keeping.changing(visit.pad) as card:
                changed = card.players[number]
                changed.away, changed.fill = request.POST.get("away") == "yes", _fill(request)
                if len(card.present) < PLAYERS[0]:
                    raise ValidationError(
                        _("Two players must stay. To stop here, change the number of holes.")
                    )
                if not changed.member and "player" in request.POST:
                    others = [each.name for each in card.players if each != changed]
                    changed.own_name = _another_name(request, others)
                changed.save()
        except ValidationError as refusal:
            faults = refusal.messages
        else:
            return redirect(visit.pad)
    shown = card.players[number]
    fill = request.POST.get("fill", "" if shown.fill is None else shown.fill)
    return render_pad(
        request, visit, "player.html", 400 if faults else 200, player=shown, fill=fill, faults=faults
    )


@require_http_methods(["GET", "HEAD", "POST"])
@for_keeper
def length(request: HttpRequest, visit: Visit) -> HttpResponse:
    """To stop early, or to play on, even past a target."""
    if request.method != "POST":
        return redirect("pad_players", visit.pad.code)
    with keeping.changing(visit.pad) as card:
        if holes := next((each for each in _lengths(card) if str(each) == request.POST.get("holes")), None):
            card.pad.length = holes
            if holes > card.played and reaches_target(card.pad.rules, card.totals):
                card.pad.house_rules = write_house_rules(replace(card.pad.rules, target=None))
            card.pad.save()
            return redirect(visit.pad)
    return _show(request, visit, [_("A game cannot have fewer holes than are played, or more than 18.")])


@require_http_methods(["GET", "HEAD", "POST"])
@at_pad
def delete(request: HttpRequest, visit: Visit) -> HttpResponse:
    if not visit.began_it:
        return not_keeper(request, visit)
    if request.method != "POST":
        return render_pad(request, visit, "delete.html")
    keeping.delete_pads(Pad.objects.filter(pk=visit.pad.pk))
    messages.info(request, _("That pad is no longer among yours."))
    return redirect("home")


@require_http_methods(["GET", "HEAD", "POST"])
@at_pad
def uncount(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Any member can type any scores, so whoever runs the group can take a pad out of it."""
    if not (visit.membership and visit.membership.runs):
        return not_keeper(request, visit)
    if request.method != "POST":
        return render_pad(request, visit, "uncount.html")
    keeping.take_out_of_group(visit.pad)
    messages.info(request, _("That game no longer counts in the group."))
    return redirect(visit.membership.member.group)


def _another_name(request: HttpRequest, others: list[str]) -> str:
    if len(others) >= PLAYERS[-1]:
        raise ValidationError(_("The pad is full."))
    known = list(dict.fromkeys(others))  # two may have been merged, or deleted
    names, faults = read_names([*known, request.POST.get("player", "")], range(1, PLAYERS.stop))
    if faults or len(names) == len(known):
        raise ValidationError(faults or _("Type a name."))
    return names[-1]


def _fill(request: HttpRequest) -> int | None:
    typed = request.POST.get("fill", "").strip()
    if typed and read_number(typed) is None:
        raise ValidationError(_("The score for a missed hole must be a whole number, or empty."))
    return read_number(typed)


def _lengths(card: Card) -> list[int]:
    return sorted({*(each for each in LENGTHS if each >= card.played), *filter(None, [card.played])})


def _show(request: HttpRequest, visit: Visit, faults: list[str] | None = None) -> HttpResponse:
    card = Card(visit.pad)
    context = {
        "card": card,
        "faults": faults,
        "lengths": _lengths(card),
        "has_room": len(card.players) < PLAYERS[-1],
    }
    return render_pad(request, visit, "players.html", 400 if faults else 200, **context)
