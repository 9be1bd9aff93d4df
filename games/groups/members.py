"""Every write to who is in a group. Each locks what it needs, unless it says otherwise."""

from django.db import transaction
from django.db.models import Exists, F, Min, OuterRef, Q
from django.utils import timezone

from games.groups import claims
from games.groups.membership import membership_in
from games.groups.models import GameResult
from games.groups.results import recount
from games.lobby.codes import GROUP_CODE_LENGTH, unused_code
from games.play.changes import group_changed, table_changed
from games.play.locks import lock_golfer, lock_golfers, lock_group, lock_match, lock_matches_of
from games.play.models import ClaimState, Golfer, Group, Member, Seat
from games.play.seating import rename_namesakes, unseat
from games.words.names import fold, free_name

MOST_MEMBERS = 100


class RemovedError(Exception):
    pass


class FullError(Exception):
    pass


@transaction.atomic
def new_group(golfer: Golfer, name: str, **columns: object) -> Member:
    """Returns its first member, who runs it."""
    lock_golfer(golfer.pk)  # so that they are not merged or deleted meanwhile
    group = Group.objects.create(code=new_group_code(), **columns)
    return group.members.create(golfer=golfer, name=name and free_name(name, ()), runs_since=timezone.now())


def new_group_code() -> str:
    return unused_code(GROUP_CODE_LENGTH, Group.objects.all())


@transaction.atomic
def join(group: Group, golfer: Golfer, name: str) -> Member:
    """A member stays as they are, and one who had left comes back to their results."""
    lock_golfer(golfer.pk)
    lock_group(group.pk)
    membership = membership_in(group, golfer)
    if membership and membership.current:
        return membership.member
    member = membership.member if membership else Member(group=group, golfer=golfer)
    if member.removed:
        raise RemovedError
    if is_full(group):
        raise FullError
    claims.withdraw(golfer, group)
    member.name = free_name(
        member.name if member.name_held else name or member.name, names_taken(group, member)
    )
    member.left_at = None
    member.save()
    member.results.update(name=member.name)
    fill_role(group.pk)  # everyone may have walked out of a table
    group_changed(group.pk)
    return member


def member_named(group: Group, name: str) -> Member:
    """For someone who plays without a device of their own. A new name joins. Lock the group first.

    One who has left is still credited, but only they can bring themselves back.
    """
    name, known = (
        free_name(name, ()),
        group.members.not_deleted().order_by(F("left_at").asc(nulls_first=True)),
    )
    if member := next((each for each in known if fold(each.name) == fold(name)), None):
        return member
    if is_full(group):
        raise FullError
    return group.members.create(name=free_name(name, names_taken(group, Member())))


def is_full(group: Group) -> bool:
    return group.members.current().count() >= MOST_MEMBERS


def names_taken(group: Group, but: Member) -> list[str]:
    """Those who have gone keep theirs while a result shows it."""
    shown = Q(left_at=None) | Exists(GameResult.objects.filter(member=OuterRef("pk")))
    return list(group.members.filter(shown).exclude(pk=but.pk or 0).values_list("name", flat=True))


@transaction.atomic
def leave(member: Member, *, removed: bool = False) -> None:
    """They give up a seat in a waiting room, and can play on at a table that is dealt."""
    lock_matches_of(member.seats.playing())
    lock_group(member.group_id)
    mark_left(member, removed=removed)
    _leave_rooms(member)
    if removed:
        for entry in member.entries.filter(result=None).select_related("event"):
            member.entries.filter(pk=entry.pk).update(removed_in=entry.event.number)


def _leave_rooms(member: Member) -> None:
    for seat in member.seats.filter(match__hole_number=0):
        unseat(lock_match(seat.match_id), seat, by_choice=False)


def mark_left(member: Member, *, removed: bool = False) -> None:
    """Lock the group first."""
    row = Member.objects.filter(pk=member.pk)
    row.update(left_at=timezone.now(), runs_since=None, removed=True if removed else F("removed"))
    member.claims.filter(state=ClaimState.ASKING).update(state=ClaimState.REFUSED)
    fill_role(member.group_id)
    group_changed(member.group_id)


def fill_role(*group_ids: int) -> None:
    """If nobody runs a group, it passes to whoever has been in it longest. Lock them first."""
    members = Member.objects.current().with_device().filter(group__in=group_ids, group__is_event=False)
    leaderless = members.exclude(group__in=members.running().values("group"))
    heirs = leaderless.values("group").annotate(first=Min("pk")).values_list("first", flat=True)
    Member.objects.filter(pk__in=list(heirs)).update(runs_since=timezone.now())


@transaction.atomic
def put_back(member: Member) -> None:
    """Undoes a removal."""
    group = lock_group(member.group_id)
    if is_full(group):
        raise FullError
    name = free_name(member.name, names_taken(group, member))
    group.members.filter(pk=member.pk, removed=True).update(removed=False, left_at=None, name=name)
    member.entries.filter(result=None).update(removed_in=None)
    group_changed(group.pk)


@transaction.atomic
def set_role(member: Member, runs: bool) -> None:
    lock_group(member.group_id)
    row = Member.objects.current().with_device().filter(pk=member.pk, runs_since__isnull=runs)
    row.update(runs_since=timezone.now() if runs else None)
    fill_role(member.group_id)
    group_changed(member.group_id)


@transaction.atomic
def rename(member: Member, name: str, *, held: bool) -> bool:
    """Returns whether the name was free."""
    lock_matches_of(member.seats.playing())
    group = lock_group(member.group_id)
    if free_name(name, names_taken(group, member)) != name:
        return False
    set_name(member, name, held=held)
    return True


def set_name(member: Member, name: str, *, held: bool) -> None:
    """On their seats and their results too. Lock their matches and the group first."""
    Member.objects.filter(pk=member.pk).update(name=name, name_held=held)
    member.results.update(name=name)
    # After a merge they may have two seats at one match, which must not have one name.
    first = member.seats.filter(match=OuterRef("match"), pk__lt=OuterRef("pk"))
    seats = member.seats.exclude(Exists(first))
    seats.update(name=name)
    rename_namesakes(seats)
    for match_id in seats.playing().values_list("match", flat=True):
        table_changed(match_id)
    group_changed(member.group_id)


@transaction.atomic
def merge(keep: Member, other: Member) -> bool:
    """Two members who are one person go on under the name of `keep`. Returns whether they could.

    An account, or else whoever runs the group, stays the member's first browser. A guest's other browser is
    let in as one that somebody else approved, so merging gives nobody a role or a look at a card.
    Each match stays in the record of the golfer who played it.
    """
    lock_matches_of(Seat.objects.playing().filter(member__in=[keep, other]))
    lock_golfers(Golfer.objects.filter(pk__in=_browsers(keep) + _browsers(other)))
    group = lock_group(keep.group_id)
    keep, other = (group.members.select_related("golfer").get(pk=each.pk) for each in (keep, other))
    if not may_merge(keep, other):
        return False
    staying, going = sorted(
        (keep, other), key=lambda each: (each.golfer is None, not each.has_account, not each.outranks(keep))
    )
    further = list(Golfer.objects.filter(pk__in=_browsers(going)))
    _leave_rooms(going)
    staying.refresh_from_db()
    absorb(staying, going)
    for golfer in () if staying.has_account else further:
        claims.let_in_unasked(staying, golfer)
    set_name(staying, keep.name, held=keep.name_held)
    return True


def may_merge(one: Member, other: Member) -> bool:
    return not (one.removed or other.removed or (one.has_account and other.has_account))


def _browsers(member: Member) -> list[int]:
    """The ids of their golfers."""
    return [*filter(None, [member.golfer_id]), *member.claims.granted().values_list("golfer", flat=True)]


def absorb(staying: Member, going: Member) -> None:
    """One member's results become the other's, and no place in any game changes. Lock the group first."""
    going.seats.update(member=staying)
    going.entries.update(member=staying)
    going.pad_players.update(member=staying)
    going.results.update(member=staying, name=staying.name)
    staying.earlier_wins += going.earlier_wins
    if going.left_at is None and not staying.removed:
        staying.left_at = None
        staying.runs_since = min(filter(None, (staying.runs_since, going.runs_since)), default=None)
    staying.save()
    Member.objects.filter(pk=going.pk).delete()
    fill_role(staying.group_id)
    if staying.group.title:
        recount(staying.group)
    group_changed(staying.group_id)
