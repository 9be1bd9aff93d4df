"""Asking to be a member in this browser, at any kind of invitation, and answering."""

from collections.abc import Sequence
from typing import NamedTuple

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.groups import claims
from games.groups.membership import membership_in
from games.play.changes import GROUP, Topic
from games.play.limits import Started, count_started
from games.play.models import Claim, Golfer, Group, Member
from games.play.models.groups import MemberQuerySet
from games.play.visitors import current_golfer, golfer_to_play
from games.table.paths import next_path
from games.table.views.changes import first_event
from games.words.names import fold, isolated

MOST_ON_AN_INVITATION = 12  # names. More are a press away


class Offer(NamedTuple):
    """“Which one are you?”"""

    group: Group
    members: MemberQuerySet  # whose names this invitation shows
    invitation: str  # its address

    @property
    def url(self) -> str:
        return f"{self.invitation}claim/"

    def names(self) -> list[Member]:
        members = self.members.current().select_related("golfer")
        return sorted(members, key=lambda member: fold(member.name))

    def has_names(self) -> bool:
        return self.members.current().exists()

    def few_names(self) -> Sequence[Member]:
        """Empty if there are too many to show."""
        return self.names() if self.members.current().count() <= MOST_ON_AN_INVITATION else ()

    def who_runs_it(self) -> Member | None:
        """Unless this invitation does not show them."""
        return self.members.running().order_by("runs_since").first()

    def namesake(self, name: str) -> Member | None:
        return next((member for member in self.names() if fold(member.name) == fold(name)), None)


def which_one(request: HttpRequest, offer: Offer) -> HttpResponse:
    """A POST asks, and the page then waits for the answer."""
    golfer = current_golfer(request)
    membership = membership_in(offer.group, golfer)
    if membership and (membership.current or membership.member.removed):
        return redirect(offer.invitation)
    if request.method != "POST":
        return _show(request, offer, golfer)
    member = offer.namesake(request.POST.get("name", ""))
    if member and not member.has_account:
        claims.ask(member, golfer_to_play(request, Started.CLAIMS))
        return redirect(offer.url)
    count_started(request, Started.CLAIMS)
    if member is None:
        return _show(request, offer, golfer, 400, fault=_("Nobody here has that name."))
    return _show(request, offer, golfer, 409, namesake=member)


def ask_if_namesake(
    request: HttpRequest, offer: Offer, name: str, *, always: bool = False
) -> HttpResponse | None:
    """For a newcomer who gives a name that somebody has. Only a form that says `ask` wants this."""
    member = offer.namesake(name) if always or "ask" in request.POST else None
    return _show(request, offer, None, 409, namesake=member, joining=True) if member else None


def _show(
    request: HttpRequest, offer: Offer, golfer: Golfer | None, status: int = 200, **more: object
) -> HttpResponse:
    asked = Claim.objects.live().filter(golfer=golfer or 0, member__group=offer.group)
    context = more | {"offer": offer, "claim": None if more else asked.select_related("member").first()}
    return render(request, "groups/which_one.html", context, status=status)


@require_safe
@never_cache
def changes(request: HttpRequest, pk: int) -> HttpResponse:
    claim = get_object_or_404(Claim, pk=pk, golfer=current_golfer(request) or 0)
    return first_event(request, Topic(GROUP, claim.member.group_id))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def answer(request: HttpRequest, pk: int, approving: bool) -> HttpResponse:
    """It ends at the page named by `next`. Someone outside the group learns nothing of the claim."""
    back = next_path(request.POST)
    claim = Claim.objects.live().select_related("member__group").filter(pk=pk).first()
    membership = claim and membership_in(claim.member.group, current_golfer(request))
    if request.method != "POST":
        return redirect("home")
    if not (claim and membership):
        if not back:
            raise Http404
        messages.info(request, _("That browser is no longer asking."))
        return redirect(back)
    name, group = {"name": isolated(claim.member.shown_name)}, claim.member.group
    if approving and claims.may_approve(membership, claim):
        claims.approve(claim, membership.member)
        if claim.member.golfer_id:
            messages.success(request, _("That browser can play as %(name)s.") % name)
        else:
            messages.success(request, _("That browser can play as %(name)s, from the next match on.") % name)
    elif not approving and claims.may_refuse(membership, claim):
        claims.refuse(claim)
        messages.success(request, _("That browser cannot play as %(name)s.") % name)
    elif membership.runs or (membership.trusted and membership.member == claim.member):
        messages.info(request, _("Somebody has answered that browser already."))
    else:
        return render(request, "groups/not_allowed.html", {"back": back or "/"}, status=403)
    return redirect(back or (group if group.title else "home"))
