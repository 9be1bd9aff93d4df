"""How to play: a game's own page, and the same written for a match or a set of house rules."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine.house_rules import house_rules, setting, write_house_rules
from games.engine.variants import Variant
from games.lobby.choosing import rules_address
from games.lobby.rule_forms import read_rules
from games.table.viewers import Viewer, readable_viewer
from games.words.how_to_play import tell_deal
from games.words.matches import SET_NAMES


@require_safe
def game_rules(request: HttpRequest, variant: Variant) -> HttpResponse:
    rules, faults = read_rules(variant, {"rules": request.GET.get("rules", "")})
    context = _about(rules) | {"faults": faults}
    return render(request, f"help/{variant.key}.html", context, status=400 if faults else 200)


@require_safe
@never_cache
def match_rules(request: HttpRequest, code: str) -> HttpResponse:
    return show_rules(request, readable_viewer(request, code))


def show_rules(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show_rules_of(
        request,
        viewer.match.rules,
        viewer.match.seat_count,
        {"url": viewer.url if viewer.own or viewer.watching else "", "of_a_match": True},
    )


def show_rules_of(request: HttpRequest, rules: Variant, seats: int, about: dict[str, object]) -> HttpResponse:
    context = _about(rules, seats) | about
    return render(request, f"help/{rules.key}.html", context)


def _about(rules: Variant, seats: int | None = None) -> dict[str, object]:
    return {
        "variant": rules,
        "house_rules": write_house_rules(rules),
        "deal": tell_deal(rules, seats),
        "after_discard": setting(rules, "after_discard"),
        # The tips were checked under the game's own rules, and a target changes nothing in a hole.
        "tips_hold": house_rules(rules).keys() <= {"target"},
        "named_sets": [(name, each, rules_address(each)) for each, name in SET_NAMES.items()],
    }
