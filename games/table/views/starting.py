"""The start screens, where a player chooses a match's options and house rules."""

from collections.abc import Mapping, Sequence
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.engine.house_rules import NAMED_SETS, write_house_rules
from games.engine.variants import Variant
from games.play.formats import Format, ranked_lengths, ranked_opponents, write_options
from games.play.kept_rules import NotKeptError, keep_rules
from games.play.models import KeptRules
from games.play.services import start_match
from games.play.visitors import current_golfer, golfer_to_play, remembered_format
from games.table.forms import OptionsForm
from games.table.rule_forms import RulesForm, SetNameForm, names_rules, read_rules
from games.table.rule_words import listed


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def start(request: HttpRequest, variant: Variant) -> HttpResponse:
    """A POST deals, unless it came from one of the buttons under House rules."""
    if request.method != "POST":
        remembered = remembered_format(request, variant)
        given = write_options(remembered) | request.GET.dict()
        if not names_rules(given):
            given["rules"] = remembered.house_rules
        return _show(request, *_read(variant, given), given, opened=names_rules(request.GET))
    given = request.POST.dict()
    chosen, faults = _read(variant, given)
    if "remove" in given:
        _remove(request, given["remove"])
    elif faults:
        return _show(request, chosen, faults, given)
    elif "keep" in given:
        if faults := _keep(request, chosen.rules, given):
            return _show(request, chosen, faults, given)
    elif "show" not in given:
        return redirect(start_match(golfer_to_play(request), chosen))
    return redirect(_address(chosen.rules, **write_options(chosen)))


def _read(game: Variant, given: Mapping[str, str]) -> tuple[Format, list[str]]:
    options, (rules, faults) = OptionsForm(given), read_rules(game, given)
    return options.chosen(rules), [*(str(error[0]) for error in options.errors.values()), *faults]


def _keep(request: HttpRequest, rules: Variant, given: Mapping[str, str]) -> list[str]:
    """Returns why the rules were not kept, if they were not."""
    form = SetNameForm(given)
    if not write_house_rules(rules):
        return [f"These are the usual rules of {rules.name}. Change one to have a set to keep."]
    if not form.is_valid():
        return [str(form.errors["set_name"][0])]
    try:
        keep_rules(golfer_to_play(request), form.cleaned_data["set_name"], rules)
    except NotKeptError as refusal:
        return [str(refusal)]
    return []


def _remove(request: HttpRequest, pk: str) -> None:
    for kept in _kept(request):
        if str(kept.pk) == pk:
            kept.delete()
            messages.info(request, f"“{kept.name}” is removed.")


def _kept(request: HttpRequest) -> list[KeptRules]:
    golfer = current_golfer(request)
    return list(golfer.kept_rules.all()) if golfer else []


def _address(rules: Variant, **more: str) -> str:
    return f"{reverse(rules.key)}?{urlencode({'rules': write_house_rules(rules) or '{}', **more})}"


def _show(
    request: HttpRequest, chosen: Format, faults: Sequence[str], given: Mapping[str, str], opened: bool = True
) -> HttpResponse:
    rules, options = chosen.rules, write_options(chosen)
    game = chosen._replace(house_rules="").rules
    offered = sorted(NAMED_SETS.items(), key=lambda named: named[1].key != game.key)
    kept = _kept(request)
    kept_as = next((each.name for each in reversed(kept) if each.rules == rules), "")
    sent_as = SetNameForm(request.GET.dict())
    called = kept_as or (sent_as.cleaned_data["set_name"] if sent_as.is_valid() else "")
    context = {
        "game": game,
        "variant": rules,
        "format": chosen,
        "faults": faults,
        "opened": opened and not (faults and not names_rules(given)),
        "options": OptionsForm.showing(chosen),
        "rules_form": RulesForm(rules, given),
        "sets": [
            (name, each, _address(each, **options)) for name, each in [("The usual rules", game), *offered]
        ],
        "kept": [(each, _address(each.rules, **options)) for each in kept],
        "set_name": given.get("set_name", ""),
        "kept_as": kept_as,
        "called": called,
        "link": request.build_absolute_uri(_address(rules, set_name=called) if called else _address(rules)),
        "ranked_lengths": listed(list(map(str, ranked_lengths(game))), "or"),
        "ranked_opponents": max(ranked_opponents(game)),
    }
    return render(request, "table/start.html", context, status=400 if faults else 200)
