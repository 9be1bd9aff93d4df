"""Starting a pad, afresh or with the same people and rules as another."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.engine.variants import LENGTHS, SEATS, VARIANTS, Variant
from games.groups.members import FullError
from games.groups.membership import held_members
from games.lobby.choosing import RuleChooser, rules_address
from games.lobby.codes import read_code
from games.lobby.naming import read_names
from games.lobby.rule_forms import names_rules
from games.play.models import Group
from games.play.visitors import current_golfer, golfer_to_play
from games.scorepad.forms import USUAL_TARGET, Terms, read_terms
from games.scorepad.keeping import start_pad
from games.scorepad.models import PLAYERS
from games.scorepad.views.visits import Visit, at_pad, not_keeper

NAMES_IN_SIGHT = 4


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_pad(request: HttpRequest) -> HttpResponse:
    """A POST starts it, unless it came from one of the buttons under House rules."""
    posted = request.method == "POST"
    sent, groups = request.POST if posted else request.GET, _groups(request)
    given, typed = sent.dict(), sent.getlist("player")
    group = next((each for each in groups if each.code == read_code(given.get("group", ""))), None)
    if group and not posted and given.keys() == {"group"}:
        given |= {"variant": group.variant, "holes": str(group.length), "rules": group.house_rules}
        typed = _few_members(group)
    terms, faults = read_terms(given)
    names, name_faults = read_names(typed, PLAYERS)

    def address(rules: Variant) -> str:
        more = {"variant": rules.key, "holes": terms.holes, "group": group.code if group else ""}
        return rules_address(rules, request.path, player=typed[: PLAYERS[-1]], **more)

    chooser, status = RuleChooser(request, terms.rules, given, address), 400
    if posted and given.get("group", "").strip() and group is None:
        faults, status = (
            [_("Only a member can keep a pad for a group. Check its code, or join it first.")],
            403,
        )
    elif posted and not (faults := chooser.press(faults, name_faults)):
        try:
            return redirect(
                address(terms.rules)
                if chooser.pressed
                else start_pad(golfer_to_play(request), names, terms, group)
            )
        except FullError:
            faults = [_("The group is full, so it has no room for the new names.")]
    fields = list(enumerate([*typed, *[""] * PLAYERS[-1]][: PLAYERS[-1]], 1))
    context = chooser.context() | {
        "names": fields[:NAMES_IN_SIGHT],
        "more_names": fields[NAMES_IN_SIGHT:],
        "any_more": any(typed[NAMES_IN_SIGHT:]),
        "terms": terms,
        "target": terms.rules.target or USUAL_TARGET,
        "lengths": LENGTHS,
        "groups": groups,
        "group": group,
        "members": group and group.members.current().order_by("name"),
        "faults": faults,
        "opened": chooser.pressed or (terms.rules != VARIANTS[terms.rules.key] and names_rules(request.GET)),
    }
    return render(request, "scorepad/start.html", context, status=status if faults else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@at_pad
def again(request: HttpRequest, visit: Visit) -> HttpResponse:
    """It counts in the same group, if they are still a member. Anyone who has gone from that is left out."""
    pad = visit.pad
    if not visit.began_it:
        return not_keeper(request, visit)
    if request.method != "POST":
        return redirect(pad)
    staying = (each for each in pad.players.all() if not (each.member and each.member.left_at))
    names = list(dict.fromkeys(each.name for each in staying))
    if len(names) not in PLAYERS:
        return redirect(rules_address(pad.rules, reverse("new_pad"), variant=pad.variant, player=names))
    terms = Terms(pad.rules, pad.planned_length or (None if pad.rules.target else pad.length))
    group = pad.group if visit.membership else None
    return redirect(start_pad(golfer_to_play(request), names, terms, group, pad))


def _groups(request: HttpRequest) -> list[Group]:
    golfer = current_golfer(request)
    members = held_members(golfer).current().exclude(group__title="") if golfer else None
    return (
        list(Group.objects.filter(pk__in=members.values("group")).order_by("title"))
        if members is not None
        else []
    )


def _few_members(group: Group) -> list[str]:
    """If all of them could sit round one table."""
    names = list(group.members.current().order_by("pk").values_list("name", flat=True))
    return names if len(names) <= SEATS[-1] else []
