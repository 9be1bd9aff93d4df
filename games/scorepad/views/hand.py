"""Scoring one hand, at an address that can be sent to whoever doubts it."""

from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from games.engine.house_rules import write_house_rules
from games.engine.variants import VARIANTS, Variant
from games.lobby.choosing import rules_address
from games.lobby.forms import GameForm, faults_of
from games.lobby.rule_forms import read_rules
from games.lobby.sharing import link_to
from games.scorepad.hands import read_hand
from games.table.showing import HtmxRequest


@require_safe
@vary_on_headers("HX-Request")
def score_hand(request: HtmxRequest) -> HttpResponse:
    game, typed, hand = GameForm(request.GET), request.GET.get("cards", ""), None
    rules, faults = read_rules(game.game(), request.GET.dict())
    faults += faults_of(game)
    try:
        hand = read_hand(rules, typed) if typed.strip() and not faults else None
    except ValidationError as refusal:
        faults = refusal.messages

    def address(rules: Variant, **more: str) -> str:
        return rules_address(rules, request.path, variant=rules.key, **more)

    context = {
        "rules": rules,
        "house_rules": write_house_rules(rules),
        "game": VARIANTS[rules.key],
        "games": [(each, address(each)) for each in VARIANTS.values()],
        "typed": typed,
        "hand": hand,
        "faults": faults,
        "link": hand and link_to(request, address(rules, cards=str(hand))),
    }
    template = "scorepad/hand.html" if request.htmx else "scorepad/score_hand.html"
    return render(request, template, context, status=400 if faults else 200)
