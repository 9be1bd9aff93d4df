"""Which member of a group a browser is, and how far it is trusted."""

from typing import NamedTuple

from django.db.models import Q, QuerySet

from games.play.models import Claim, Golfer, Group, Member
from games.play.models.groups import MemberQuerySet


class Membership(NamedTuple):
    member: Member
    claim: Claim | None = None  # unless this is the member's first browser, or their account

    @property
    def current(self) -> bool:
        return self.member.left_at is None

    @property
    def trusted(self) -> bool:
        """A browser that somebody else let in can play as the member, and do no more."""
        return self.claim is None or self.claim.confirmed

    @property
    def runs(self) -> bool:
        return self.trusted and self.current and self.member.runs_since is not None

    def further_browsers(self) -> QuerySet[Claim]:
        """Those that this one can shut out."""
        granted = self.member.claims.granted().exclude(pk=self.claim.pk if self.claim else 0).order_by("pk")
        return granted if self.trusted else granted.none()


def membership_in(group: Group, golfer: Golfer | None) -> Membership | None:
    """Even if they have left, or were removed."""
    if golfer is None:
        return None
    found = [Membership(member) for member in group.members.filter(golfer=golfer).order_by("pk")]
    if not any(each.current for each in found):
        claims = Claim.objects.granted().filter(golfer=golfer, member__group=group).select_related("member")
        found += [Membership(claim.member, claim) for claim in claims]
        # Only the member can undo their own leaving.
        found = [each for each in found if each.current or each.trusted or each.member.removed]
    for each in found:
        each.member.group = group
    return min(
        found, key=lambda each: (not each.member.removed, not each.current, not each.runs), default=None
    )


def current_membership(group: Group, golfer: Golfer | None) -> Membership | None:
    found = membership_in(group, golfer)
    return found if found and found.current else None


def held_members(golfer: Golfer) -> MemberQuerySet:
    """In every group."""
    return _own_or_claimed(golfer, Claim.objects.granted())


def trusted_members(golfer: Golfer) -> MemberQuerySet:
    return _own_or_claimed(golfer, Claim.objects.confirmed())


def _own_or_claimed(golfer: Golfer, claims: QuerySet[Claim]) -> MemberQuerySet:
    return Member.objects.filter(Q(golfer=golfer) | Q(pk__in=claims.filter(golfer=golfer).values("member")))
