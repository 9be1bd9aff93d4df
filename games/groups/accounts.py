"""What becomes of a golfer's groups when they sign in, are renamed by staff, expire or are deleted."""

from datetime import date
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.groups import members
from games.groups.models import GameResult
from games.play.locks import lock_group, lock_groups
from games.play.models import Claim, Golfer, Group, Member, Seat
from games.words.names import FORMER_PLAYER, free_name


def merge_memberships(guest: Golfer, into: Golfer) -> None:
    """Lock their groups first. An account cannot be claimed, so the guest's further browsers must sign in."""
    Claim.objects.filter(member__golfer=guest).delete()
    own = {member.group_id: member for member in into.members.filter(group__is_event=False)}
    for member in guest.members.filter(group__in=own):
        staying = own[member.group_id]
        if staying.removed and member.runs_since:  # it was they who removed it
            staying.removed = False
        if staying.left_at and not staying.removed:
            staying.name, staying.removed = member.name, member.removed
        members.absorb(staying, member)
        members.set_name(staying, staying.name, held=staying.name_held)
    guest.members.update(golfer=into)  # an event's closed rounds are never added together
    guest.claims.filter(member__group__in=into.claims.granted().values("member__group")).delete()
    into.claims.filter(member__group__in=guest.claims.values("member__group")).delete()
    guest.claims.update(golfer=into)
    into.claims.filter(member__group__in=into.members.current().values("group")).delete()


def hold_names(golfer: Golfer, name: str) -> None:
    """Lock their matches and groups first."""
    for member in golfer.members.exclude(name="").select_related("group"):
        members.set_name(member, free_name(name, members.names_taken(member.group, member)), held=True)


def forget_golfer(instance: Golfer, **_: Any) -> None:
    """Their results stay, without the name. It receives a golfer's `pre_delete`, and is safe to run twice."""
    own = instance.members.all()
    lock_groups(groups := list(own.values_list("group", flat=True)))
    Claim.objects.filter(Q(member__in=own) | Q(golfer=instance)).delete()
    GameResult.objects.filter(member__in=own).update(name=FORMER_PLAYER)
    Seat.objects.filter(member__in=own).update(name=FORMER_PLAYER)
    own.update(name=FORMER_PLAYER, left_at=timezone.now())
    own.filter(group__is_event=False).update(runs_since=None)  # an event's does not pass on
    members.fill_role(*groups)
    forsaken_groups().filter(pk__in=groups).exclude(title="").delete()  # the rest hold nothing, and can wait


def forsaken_groups() -> QuerySet[Group]:
    """Those that nobody can come back to, and that hold nobody's match or pad. An event has its own rule."""
    matches = Seat.objects.filter(member__group=OuterRef("pk"))
    people = Member.objects.current().with_device().filter(group=OuterRef("pk"))
    unused = Group.objects.filter(~Exists(matches), Q(title="") | ~Exists(people), is_event=False)
    return unused.exclude(members__pad_players__pad__keeper__isnull=False)


def still_wanted(since: date) -> Q:
    """Of a guest: their group has played since that day, or a further browser of theirs has visited."""
    own = Member.objects.current().filter(golfer=OuterRef("pk"))
    playing = own.exclude(group__title="").filter(group__played_on__gte=since)
    further = Claim.objects.granted().filter(_visited(since), member__golfer=OuterRef("pk"))
    return Q(Exists(playing)) | Q(Exists(further))


def pass_on_lost_roles(since: date) -> None:
    """From guests none of whose browsers can still run the group, if it has somebody who could."""
    confirmed = Claim.objects.confirmed().filter(_visited(since), member=OuterRef("pk"))
    reachable = Member.objects.current().filter(_visited(since) | Exists(confirmed), group__is_event=False)
    leaderless = reachable.exclude(group__in=reachable.running().values("group"))
    for group_id in set(leaderless.values_list("group", flat=True)):
        with transaction.atomic():
            lock_group(group_id)
            Member.objects.filter(group=group_id).update(runs_since=None)
            members.set_role(leaderless.filter(group=group_id).earliest("pk"), runs=True)


def _visited(since: date) -> Q:
    """Of a row with a `golfer`. An account never expires."""
    return Q(golfer__user__isnull=False) | Q(golfer__last_visit__gte=since)
