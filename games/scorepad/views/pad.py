"""Reading a pad, and entering a hole on it."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.bots.par import par_of
from games.engine.variants import LENGTHS, SEATS
from games.groups.spreadsheet import csv_response
from games.lobby.sharing import link_context
from games.play.changes import PAD, Topic
from games.play.visitors import current_golfer
from games.scorepad.card import Card
from games.scorepad.forms import HoleForm, read_terms
from games.scorepad.keeping import changing
from games.scorepad.selectors import pads_of
from games.scorepad.views.visits import Visit, at_pad, not_keeper, render_pad
from games.table.drawing.scorecard import nines
from games.table.showing import HtmxRequest
from games.table.views.changes import first_event
from games.words.names import Name
from games.words.pads import tell_correction, tell_dealer

PADS_A_PAGE = 20
MOST_ENTRIES = 300


@require_safe
@at_pad
def pad_page(request: HtmxRequest, visit: Visit) -> HttpResponse:
    card = Card(visit.pad)
    return _show(
        request, visit, card, HoleForm(card, card.next_hole) if visit.keeps and card.next_hole else None
    )


@require_http_methods(["GET", "HEAD", "POST"])
@at_pad
def hole(request: HtmxRequest, visit: Visit, number: int) -> HttpResponse:
    """A POST enters it or corrects it. For a reader, the page shows any hands that were tapped in."""
    if request.method != "POST":
        card = Card(visit.pad)
        if number not in card.holes:
            return redirect(visit.pad)
        return _show(request, visit, card, HoleForm(card, number) if visit.keeps else None, shown=number)
    if not visit.keeps:
        return not_keeper(request, visit)
    with changing(visit.pad) as card:
        form = HoleForm(card, number, request.POST)
        if refusal := _refusal(card, number):
            form.faults[None] = refusal
        elif entry := form.read():
            before = form.entry
            if not before or (before.scores, before.hands, before.out) != (
                entry.scores,
                entry.hands,
                entry.out,
            ):
                entry.save()
                if before:
                    messages.success(request, _("Hole %(number)s is corrected.") % {"number": number})
            return redirect(visit.pad)
    return _show(request, visit, card, form, 400)


@require_safe
@at_pad
def changes(request: HttpRequest, visit: Visit) -> HttpResponse:
    return first_event(request, Topic(PAD, visit.pad.pk))


@require_safe
@at_pad
def download(request: HttpRequest, visit: Visit) -> HttpResponse:
    card = Card(visit.pad)
    holes = card.pad.length or card.played
    rows = [
        [
            player.name,
            card.totals[number],
            *(scores[number] for scores in card.scorecard),
            *[None] * (holes - card.played),
        ]
        for number, player in enumerate(card.players)
    ]
    return csv_response(
        f"golf {card.pad.started_at:%Y-%m-%d}", [["name", "total", *range(1, holes + 1)], *rows]
    )


@require_safe
def blank(request: HttpRequest) -> HttpResponse:
    terms, faults = read_terms(request.GET.dict())
    context = {
        "rules": terms.rules,
        "nines": nines([Name("")] * SEATS[-1], [], terms.length or LENGTHS[-1]),
        "faults": faults,
    }
    return render(request, "scorepad/blank.html", context, status=400 if faults else 200)


@require_safe
@never_cache
def yours(request: HttpRequest) -> HttpResponse:
    page = Paginator(pads_of(current_golfer(request)), PADS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "scorepad/yours.html", {"page": page, "cards": list(map(Card, page))})


def _refusal(card: Card, number: int) -> str:
    if len(card.entries) >= MOST_ENTRIES:
        return _("This pad has been corrected too often to take more. Undo some, or start another.")
    if number in card.holes or number == card.next_hole:
        return ""
    if card.next_hole:
        return _("Hole %(number)s comes next.") % {"number": card.next_hole}
    return _("The game has ended, so it has no hole %(number)s.") % {"number": number}


def _show(
    request: HtmxRequest,
    visit: Visit,
    card: Card,
    form: HoleForm | None,
    status: int = 200,
    shown: int | None = None,
) -> HttpResponse:
    explained = shown or card.played
    hands = card.hands_on(explained) if explained else {}
    length = card.played if card.finished else card.pad.length or card.played + 1
    context = {
        "card": card,
        "form": form,
        "form_fault": form and form.faults.get(None),
        "nines": nines(card.names, card.scorecard, length, card.missed, par_of(card.pad.rules)),
        "next_pad": None if visit.keeps else card.pad.next_pads.last(),
        "dealer": card.next_hole and tell_dealer(*card.dealer_and_first()),
        "corrections": [tell_correction(*each) for each in card.corrections],
        "unplaced": [name for number, name in enumerate(card.names) if number not in card.places],
        "explained": explained,
        "hands": [(card.names[number], hand) for number, hand in hands.items()],
        "last": card.entries[-1] if card.entries else None,
    }
    if request.htmx:
        return render_pad(request, visit, "card.html", status, **context)
    return render_pad(
        request, visit, "pad.html", status, **context, **link_context(request, card.pad.get_absolute_url())
    )
