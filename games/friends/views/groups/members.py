"""Who is in a group, and what those who run it can do. A page asks first, and its POST acts."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games.friends import tables
from games.friends.views.groups.visits import View, for_members, for_those_who_run_it, not_allowed, render_for
from games.groups import claims
from games.groups import members as changing
from games.groups.membership import Membership
from games.lobby.forms import faults_of, sent_with
from games.lobby.naming import PlayerNameForm
from games.play.models import ClaimState, Member
from games.words.names import fold, isolated


def _manages(membership: Membership, member: Member) -> bool:
    return membership.runs and membership.member.outranks(member)


def _manages_or_is(membership: Membership, member: Member) -> bool:
    return _manages(membership, member) or (membership.trusted and membership.member == member)


def about_member(may: Callable[[Membership, Member], bool]) -> Callable[[View], View]:
    """Gives the view the member in place of their id."""

    def decorate(view: View) -> View:
        @require_http_methods(["GET", "HEAD", "POST"])
        @for_members
        @wraps(view)
        def finding(request: HttpRequest, membership: Membership, pk: int) -> HttpResponse:
            member = next((each for each in _everyone(membership) if each.pk == pk), None)
            if member is None:
                return _back(request, membership, _("That person is no longer in this group."))
            return (
                view(request, membership, member)
                if may(membership, member)
                else not_allowed(request, membership)
            )

        return finding

    return decorate


@require_safe
@for_members
def members(request: HttpRequest, membership: Membership) -> HttpResponse:
    rows = [(each, _manages_or_is(membership, each)) for each in _everyone(membership)]
    return render_for(
        request,
        membership,
        "members.html",
        current=[row for row in rows if row[0].left_at is None],
        gone=[row for row in rows if row[0].left_at and membership.runs],
    )


@about_member(_manages_or_is)
def member(request: HttpRequest, membership: Membership, member: Member) -> HttpResponse:
    return _show(request, membership, member)


@about_member(_manages_or_is)
def rename(request: HttpRequest, membership: Membership, member: Member) -> HttpResponse:
    if request.method != "POST":
        return _show(request, membership, member)
    form = PlayerNameForm(request.POST.get("name", ""))
    names = {"before": isolated(member.shown_name), "name": isolated(form.data["name"])}
    if not _may_rename(membership, member):
        faults = [_("That name cannot be changed here.")]
    elif not (faults := faults_of(form) if form.data["name"] else [_("Type a name.")]):
        if changing.rename(member, form.data["name"], held=member != membership.member):
            return _back(request, membership, _("“%(before)s” is now “%(name)s”.") % names)
        faults = [_("The name “%(name)s” is taken. Each member needs their own.") % names]
    return _show(request, membership, member, 400, form=form, faults=faults)


@about_member(lambda membership, member: membership.runs and _manages_or_is(membership, member))
def role(request: HttpRequest, membership: Membership, member: Member) -> HttpResponse:
    if request.method != "POST":
        return _show(request, membership, member)
    runs, name = request.POST.get("runs") != "no", {"name": isolated(member.shown_name)}
    if member.left_at or not member.golfer_id:
        return _show(
            request, membership, member, 409, faults=[_("Only a member with a device can run the group.")]
        )
    if not (runs or member.group.members.running().exclude(pk=member.pk).exists()):
        return _show(request, membership, member, 409, faults=[_("Somebody in the group has to run it.")])
    changing.set_role(member, runs)
    told = _("%(name)s now runs the group too.") if runs else _("%(name)s no longer runs the group.")
    return _back(request, membership, told % name)


@about_member(lambda membership, member: membership.runs and _manages_or_is(membership, member))
def merge(request: HttpRequest, membership: Membership, member: Member) -> HttpResponse:
    """The member goes on as the one named by `into`."""
    into = sent_with(request).get("into")
    keep = next((each for each in _others(membership, member) if str(each.pk) == into), None)
    if keep is None:
        return _show(request, membership, member, 400, faults=[_("Choose who they are.")])
    if request.method != "POST" and changing.may_merge(keep, member):
        return render_for(request, membership, "merge.html", member=member, keep=keep)
    if request.method != "POST" or not changing.merge(keep, member):
        return _show(request, membership, member, 409, faults=[_("Two accounts cannot be merged.")])
    names = {"before": isolated(member.shown_name), "name": isolated(keep.shown_name)}
    return _back(request, membership, _("“%(before)s” is now “%(name)s”.") % names)


@about_member(_manages)
def remove(request: HttpRequest, membership: Membership, member: Member) -> HttpResponse:
    if request.method != "POST":
        return render_for(request, membership, "remove.html", member=member)
    changing.leave(member, removed=True)
    return _back(request, membership, _("“%(name)s” is removed.") % {"name": isolated(member.shown_name)})


@about_member(_manages)
def put_back(request: HttpRequest, membership: Membership, member: Member) -> HttpResponse:
    if request.method != "POST" or not member.removed:
        return _show(request, membership, member)
    try:
        changing.put_back(member)
    except changing.FullError:
        return _show(request, membership, member, 409, faults=[_("The group is full.")])
    return _back(request, membership, _("“%(name)s” is back in.") % {"name": isolated(member.shown_name)})


@require_http_methods(["GET", "HEAD", "POST"])
@for_those_who_run_it
def replace_link(request: HttpRequest, membership: Membership) -> HttpResponse:
    if request.method != "POST":
        return render_for(request, membership, "replace_link.html")
    tables.replace_links(group := membership.member.group)
    messages.success(request, _("The link is replaced. Use the new one to invite anyone else."))
    return redirect(group)


@require_http_methods(["GET", "HEAD", "POST"])
@for_members
def leave(request: HttpRequest, membership: Membership) -> HttpResponse:
    """A browser that somebody else let in leaves alone, and the member stays."""
    own = membership.member
    if request.method != "POST":
        others = own.group.members.current().with_device().exclude(pk=own.pk).order_by("pk")
        heir = others.first() if membership.runs and not others.running().exists() else None
        return render_for(request, membership, "leave.html", heir=heir, last=not others.exists())
    if membership.claim and not membership.trusted:
        claims.refuse(membership.claim)
        messages.info(request, _("This browser no longer plays in that group."))
    else:
        changing.leave(own)
        messages.info(request, _("You have left the group."))
    return redirect("home")


def _everyone(membership: Membership) -> list[Member]:
    everyone = membership.member.group.members.not_deleted().select_related("golfer__user")
    return sorted(everyone, key=lambda each: fold(each.name))


def _others(membership: Membership, member: Member) -> list[Member]:
    """Whom they could be merged into."""
    mergeable = (each for each in _everyone(membership) if _manages_or_is(membership, each))
    return [each for each in mergeable if each != member and not (each.removed or member.removed)]


def _may_rename(membership: Membership, member: Member) -> bool:
    by_staff = member.golfer is not None and member.golfer.user is not None and member.golfer.user.name_held
    return not by_staff and (membership.runs or not member.name_held)


def _show(
    request: HttpRequest, membership: Membership, member: Member, status: int = 200, **more: object
) -> HttpResponse:
    context = {
        "member": member,
        "form": PlayerNameForm(member.name),
        "may_rename": _may_rename(membership, member),
        "others": _others(membership, member) if membership.runs else [],
        "let_in": member.claims.filter(state=ClaimState.LET_IN) if member != membership.member else [],
    }
    return render_for(request, membership, "member.html", status, **context | more)


def _back(request: HttpRequest, membership: Membership, message: str) -> HttpResponse:
    messages.info(request, message)
    return redirect("members", membership.member.group.code)
