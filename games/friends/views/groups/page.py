"""All that a group's link opens: its page for a member, and the way in for anyone else."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from games.friends.agenda import agendas
from games.friends.views.groups.games import listed
from games.friends.views.groups.visits import at_group, for_members, render_for
from games.groups import members, standings
from games.groups.claims import to_answer
from games.groups.membership import Membership
from games.groups.models import ALL_TIME
from games.groups.views import Offer, ask_if_namesake, which_one
from games.lobby.codes import spoken_code
from games.lobby.forms import faults_of
from games.lobby.naming import name_form, tell_if_renamed
from games.lobby.sharing import link_context
from games.play.attendance import note_look
from games.play.changes import GROUP, Topic
from games.play.models import Group
from games.play.visitors import current_golfer, golfer_to_play
from games.table.showing import HtmxRequest
from games.table.views.changes import first_event
from games.words.names import fold, isolated

RECENT_GAMES = 5
PAD_IS_NEWS = timedelta(hours=12)


@require_http_methods(["GET", "HEAD", "POST"])
@at_group
def group_page(request: HtmxRequest, group: Group, membership: Membership | None) -> HttpResponse:
    if not (membership and membership.current):
        return _invitation(request, group, membership)
    if not group.title:
        return redirect(group.sittings.order_by("pk").last() or "home")
    return redirect(group) if request.method == "POST" else _show(request, membership)


@require_http_methods(["GET", "HEAD", "POST"])
@at_group
def claim(request: HttpRequest, group: Group, membership: Membership | None) -> HttpResponse:
    return which_one(request, _offer(group))


@require_safe
@for_members
def changes(request: HttpRequest, membership: Membership) -> HttpResponse:
    return first_event(request, Topic(GROUP, membership.member.group_id))


def _offer(group: Group) -> Offer:
    return Offer(group, group.members.all(), group.get_absolute_url())


def _invitation(request: HttpRequest, group: Group, membership: Membership | None) -> HttpResponse:
    """Chat apps fetch the links that they are sent, so only a POST joins."""
    form, offer, posted = name_form(request), _offer(group), request.method == "POST"
    removed, full = bool(membership and membership.member.removed), members.is_full(group)
    faults, name = faults_of(form) if posted and not removed else [], form.data["name"]
    if posted and not (faults or removed):
        if not form.held and (asking := ask_if_namesake(request, offer, name, always=True)):
            return asking
        try:
            member = members.join(group, golfer_to_play(request), name)
        except members.RemovedError:
            removed = True
        except members.FullError:
            full = True
        else:
            tell_if_renamed(request, name, member.name)
            return redirect(group)
    context = {
        "group": group,
        "offer": offer,
        "names": [isolated(member.shown_name) for member in offer.names()],
        "form": form,
        "faults": faults,
        "removed": removed,
        "full": full,
        "most": members.MOST_MEMBERS,
    }
    status = 200 if not posted else 403 if removed else 400 if faults else 409
    return render(request, "groups/invitation.html", context, status=status)


def _show(request: HtmxRequest, membership: Membership) -> HttpResponse:
    own, group = membership.member, membership.member.group
    note_look(request, member=own)
    (agenda,) = agendas([own], current_golfer(request))  # first, since it stores a round that has closed
    recent = list(standings.finished_games(group)[: RECENT_GAMES + 1])
    live = {
        "agenda": agenda,
        "names": list(map(isolated, group.members.current().order_by("pk").values_list("name", flat=True))),
        "pads": group.pads.filter(game=None, started_at__gt=timezone.now() - PAD_IS_NEWS).order_by("-pk")[:1],
        "claims": to_answer(current_golfer(request), group.pk),
        "seconds_left": agenda.round and agenda.round.seconds_left,
        "stage": f"{recent[0].pk if recent else 0} {own.pk} {membership.runs:d}",
    }
    if request.htmx:
        return render_for(request, membership, "now.html", 200, **live)
    everyone = group.members.in_bulk()
    all_time = request.GET.get("period") == "all"
    shown = next((each for each in everyone.values() if str(each.pk) == request.GET.get("member")), own)
    figures = {
        "alone": len(everyone) == 1,
        "all_time": all_time,
        "tables": standings.tables(group, everyone, ALL_TIME if all_time else group.today.year),
        "shown": shown,
        "records": standings.records(shown, everyone),
        "played": sorted(group.members.filter(head_to_head__isnull=False), key=lambda each: fold(each.name)),
        "bests": standings.bests(group, everyone).items(),
        "recent": listed(recent[:RECENT_GAMES]),
        "more_games": len(recent) > RECENT_GAMES,
        "short_code": spoken_code(group.code),
    }
    return render_for(
        request,
        membership,
        "group.html",
        200,
        **live,
        **figures,
        **link_context(request, group.get_absolute_url()),
    )
