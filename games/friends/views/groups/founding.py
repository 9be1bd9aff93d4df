"""Starting a group, giving a table a title, and changing what was chosen."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.engine.variants import LENGTHS, Variant
from games.friends.founding import change_group, found_group
from games.friends.group_forms import USUAL_HOLES, Choices, GroupForm, read_choices
from games.friends.tables import matches_of
from games.friends.views.groups.visits import for_those_who_run_it
from games.groups.membership import Membership
from games.lobby.choosing import RuleChooser, rules_address
from games.lobby.forms import OptionsForm, faults_of, sent_with
from games.lobby.naming import PlayerNameForm, name_form
from games.lobby.rule_forms import names_rules
from games.play.limits import Started
from games.play.models import Group
from games.play.models.groups import LONGEST_TITLE
from games.play.visitors import golfer_to_play


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_group(request: HttpRequest) -> HttpResponse:
    given, form = sent_with(request), name_form(request)
    if request.method != "POST":
        given.setdefault("round_holes", str(USUAL_HOLES))
        form = PlayerNameForm(given["name"]) if given.get("name") and not form.held else form

    def make(choices: Choices) -> Group:
        return found_group(golfer_to_play(request, Started.GROUPS), form.cleaned_data["name"], choices)

    return _choose(request, given, make, form=form)


@require_http_methods(["GET", "HEAD", "POST"])
@for_those_who_run_it
def settings(request: HttpRequest, membership: Membership) -> HttpResponse:
    """Whatever is not chosen afresh stays as it is. A table with no title starts from its latest game."""
    group, given = membership.member.group, sent_with(request)
    before = Choices.of(group)
    if not group.title and (latest := matches_of(group).last()):
        before = replace(before, format=latest.format._replace(level=group.level, opponents=group.opponents))
    fields = before.fields
    if not names_rules(given) and given.get("variant", before.format.variant) == before.format.variant:
        fields["rules"] = before.format.house_rules
    return _choose(request, fields | given, lambda choices: change_group(group, choices), group=group)


def _choose(
    request: HttpRequest,
    given: Mapping[str, str],
    save: Callable[[Choices], Group],
    form: PlayerNameForm | None = None,
    group: Group | None = None,
) -> HttpResponse:
    """A POST saves it, unless it came from one of the buttons under House rules."""
    choices, typing_faults, faults = read_choices(given)
    typing_faults += faults_of(form) if form else []
    typed = {"name": form.data["name"]} if form else {}

    def address(rules: Variant) -> str:
        return rules_address(rules, request.path, **choices.fields | typed | {"variant": rules.key})

    chooser = RuleChooser(request, choices.format.rules, given, address)
    if request.method == "POST" and not (faults := chooser.press(faults, typing_faults)):
        return redirect(address(choices.format.rules) if chooser.pressed else save(choices))
    context = chooser.context() | {
        "group": group,
        "form": form,
        "choices": GroupForm(initial=choices.fields),
        "zone_is_chosen": "time_zone" in sent_with(request) or (group and group.title),
        "lengths": LENGTHS,
        "holes": choices.format.length,
        "longest_title": LONGEST_TITLE,
        "faults": faults,
        "opened": chooser.pressed or (choices.format.house_rules and names_rules(request.GET)),
        "options": OptionsForm.showing(choices.format),
    }
    return render(request, "groups/settings.html", context, status=400 if faults else 200)
