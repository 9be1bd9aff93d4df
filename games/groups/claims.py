"""“Which one are you?”: a new browser asks to be a guest member, and somebody answers."""

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games.groups.membership import Membership, trusted_members
from games.play.changes import group_changed, standings_changed, table_changed
from games.play.locks import lock_golfer, lock_group
from games.play.models import Claim, ClaimState, Course, Golfer, Group, Member, Seat
from games.play.models.groups import ClaimQuerySet
from games.play.signals import claim_made

MOST_ASKING = 3  # for one member. The oldest makes way


@transaction.atomic
def ask(member: Member, golfer: Golfer) -> None:
    """It replaces whatever that browser had asked in this group."""
    lock_golfer(golfer.pk)  # so that they are not merged or deleted meanwhile
    lock_group(member.group_id)
    if not Member.objects.filter(pk=member.pk, left_at=None, golfer__user=None).exists():
        return  # they have just signed up
    earlier = golfer.claims.filter(member__group=member.group_id)
    if earlier.live().filter(member=member).exclude(state=ClaimState.REFUSED).exists():
        return
    earlier.delete()
    claim_made.send(Claim, claim=member.claims.create(golfer=golfer, since=timezone.now()))
    asking = member.claims.filter(state=ClaimState.ASKING).order_by("-pk")
    member.claims.filter(pk__in=list(asking.values_list("pk", flat=True)[MOST_ASKING:])).delete()
    _tell(member)


def withdraw(golfer: Golfer, group: Group) -> None:
    """For a browser that joins as somebody new. One that the member confirmed is no stranger, and stays."""
    golfer.claims.filter(member__group=group).exclude(state=ClaimState.CONFIRMED).delete()


def may_approve(membership: Membership, claim: Claim) -> bool:
    if claim.member_id == membership.member.pk:
        return membership.trusted and claim.state != ClaimState.REFUSED
    return membership.runs and claim.asking


def may_refuse(membership: Membership, claim: Claim) -> bool:
    """Or shut it out. Once the member has confirmed a browser, that is for them alone."""
    if claim.member_id == membership.member.pk:
        return membership.trusted
    return membership.runs and not claim.confirmed


@transaction.atomic
def approve(claim: Claim, by: Member) -> None:
    lock_golfer(claim.golfer_id)
    lock_group(by.group_id)
    row = Claim.objects.filter(pk=claim.pk).exclude(state=ClaimState.REFUSED)
    if by.pk == claim.member_id:
        row.update(state=ClaimState.CONFIRMED, since=timezone.now())
    elif row.exists() and Member.objects.filter(pk=claim.member_id, golfer=None).update(
        golfer=claim.golfer_id
    ):
        row.delete()  # they had no device, so this is their first
    else:
        asking = row.filter(state=ClaimState.ASKING)
        asking.update(
            state=ClaimState.LET_IN, since=timezone.now(), hidden_holes=_holes_in_play(claim.member)
        )
    _tell(claim.member)


@transaction.atomic
def refuse(claim: Claim) -> None:
    """The row stays for a while, so that its browser can be told."""
    lock_group(claim.member.group_id)
    Claim.objects.filter(pk=claim.pk).update(state=ClaimState.REFUSED, since=timezone.now())
    _tell(claim.member)


def let_in_unasked(member: Member, golfer: Golfer) -> None:
    """Lock the group first."""
    golfer.claims.filter(member__group=member.group_id).delete()
    member.claims.create(
        golfer=golfer, state=ClaimState.LET_IN, since=timezone.now(), hidden_holes=_holes_in_play(member)
    )


def unanswered(*group_ids: int) -> ClaimQuerySet:
    """Those that are asking, and those that the member has not confirmed."""
    return Claim.objects.filter(member__group__in=group_ids, state__in=[ClaimState.ASKING, ClaimState.LET_IN])


def to_answer(golfer: Golfer | None, *group_ids: int) -> list[Claim]:
    """Those to be this golfer, and those asking in a group that they run. Each says if it is their `own`."""
    if golfer is None or not unanswered(*group_ids).exists():
        return []
    own = trusted_members(golfer).current()
    in_their_group = Q(member__group__in=own.running().values("group"), state=ClaimState.ASKING)
    found = unanswered(*group_ids).live().filter(Q(member__in=own) | in_their_group, member__left_at=None)
    return list(found.annotate(own=Q(member__in=own)).select_related("member__group").order_by("pk"))


def _holes_in_play(member: Member) -> dict[str, int]:
    seats = Seat.objects.playing().dealt().filter(Q(member=member) | Q(shares_with__member=member))
    return {str(pk): hole for pk, hole in seats.values_list("pk", "match__hole_number")}


def _tell(member: Member) -> None:
    """Every page of the group that may be open."""
    group_changed(member.group_id)
    at_tables = Seat.objects.playing().filter(member__group=member.group_id, match__course=None)
    latest = member.seats.order_by("-pk").values_list("match", flat=True)[:1]
    for match_id in {*at_tables.values_list("match", flat=True), *latest}:
        table_changed(match_id)
    for course in Course.objects.filter(event__group=member.group_id, event__game=None).only("pk"):
        standings_changed(course.pk)
