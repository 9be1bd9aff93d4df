"""A group as one visitor finds it."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from games.contests.events.rounds import latest_round
from games.groups.membership import Membership, current_membership, membership_in
from games.lobby.codes import read_code
from games.lobby.guessing import refuse_code
from games.play.limits import seconds_barred_from_codes
from games.play.models import Group
from games.play.visitors import current_golfer

View = Callable[..., HttpResponse]


def at_group(view: View) -> View:
    """Gives the view the group, and the visitor's membership if they have had one, in place of the code."""

    @never_cache
    @wraps(view)
    def finding(request: HttpRequest, code: str, **more: int) -> HttpResponse:
        group = Group.objects.filter(code=read_code(code), is_event=False).first()
        membership = group and membership_in(group, current_golfer(request))
        if group and membership and membership.current:
            return view(request, group, membership, **more)
        if group is None and (moved := _moved(request, code)):
            return redirect(moved)
        barred = seconds_barred_from_codes(request)
        if group and group.title and not barred and group.members.current().with_device().exists():
            return view(request, group, membership, **more)
        return refuse_code(request, code, barred, "groups/gone.html")

    return finding


def _moved(request: HttpRequest, code: str) -> Group | None:
    """A member's bookmark outlasts the replacing of the link."""
    group = Group.objects.exclude(old_code="").filter(old_code=read_code(code)).first()
    return group if group and current_membership(group, current_golfer(request)) else None


def for_members(view: View) -> View:
    """Gives the view only the membership. A round that has just closed is among the results by then."""

    @at_group
    @wraps(view)
    def checking(
        request: HttpRequest, group: Group, membership: Membership | None, **more: int
    ) -> HttpResponse:
        if not (membership and membership.current):
            return render(request, "groups/members_only.html", {"group": group}, status=403)
        latest_round(group)
        return view(request, membership, **more)

    return checking


def for_those_who_run_it(view: View) -> View:
    @for_members
    @wraps(view)
    def checking(request: HttpRequest, membership: Membership, **more: int) -> HttpResponse:
        return view(request, membership, **more) if membership.runs else not_allowed(request, membership)

    return checking


def not_allowed(request: HttpRequest, membership: Membership) -> HttpResponse:
    back = membership.member.group.get_absolute_url()
    return render(request, "groups/not_allowed.html", {"back": back}, status=403)


def render_for(
    request: HttpRequest, membership: Membership, template: str, status: int = 200, **context: object
) -> HttpResponse:
    about = {"group": membership.member.group, "membership": membership, "own": membership.member}
    return render(request, f"groups/{template}", about | context, status=status)


@at_group
def find_group(request: HttpRequest, group: Group, membership: Membership | None) -> HttpResponse:
    return redirect(group)
