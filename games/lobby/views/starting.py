"""The start screens, where a player chooses a match's options and house rules."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.engine.variants import Variant
from games.lobby.choosing import RuleChooser, rules_address
from games.lobby.forms import OptionsForm, faults_of
from games.lobby.rule_forms import names_rules, read_rules
from games.play.formats import ranked_opponents, write_options
from games.play.seating import start_match
from games.play.visitors import golfer_to_play, remembered_formats
from games.words.phrases import either


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def start(request: HttpRequest, variant: Variant) -> HttpResponse:
    """A POST deals, unless it came from one of the buttons under House rules."""
    posted = request.method == "POST"
    given = request.POST.dict() if posted else _with_last_choices(request, variant)
    options, (rules, rule_faults) = OptionsForm(given), read_rules(variant, given)
    chosen, faults = options.chosen(rules), [*faults_of(options), *rule_faults]
    chooser = RuleChooser(request, rules, given, lambda other: rules_address(other, **write_options(chosen)))
    if posted and not (faults := chooser.press(faults)):
        return redirect(
            chooser.address(rules) if chooser.pressed else start_match(golfer_to_play(request), chosen)
        )
    context = chooser.context() | {
        "format": chosen,
        "faults": faults,
        "friends_query": urlencode(
            {"variant": variant.key, "holes": chosen.length, "rules": chosen.house_rules}
        ),
        "opened": (posted or names_rules(request.GET)) and not (faults and not names_rules(given)),
        "options": OptionsForm.showing(chosen),
        "ranked_lengths": either(variant.ranked_lengths),
        "ranked_opponents": max(ranked_opponents(variant)),
    }
    return render(request, "lobby/start.html", context, status=400 if faults else 200)


def _with_last_choices(request: HttpRequest, variant: Variant) -> dict[str, str]:
    remembered = remembered_formats(request)[variant.key]
    given = write_options(remembered) | request.GET.dict()
    return given if names_rules(given) else given | {"rules": remembered.house_rules}
