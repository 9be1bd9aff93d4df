"""A group's tables: opening one, sitting down, playing again, and what leaving one means."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.db.models import Count, QuerySet
from django.utils import timezone

from games.engine.variants import SEATS
from games.friends import rooms
from games.friends.forms import Terms
from games.friends.models import WATCHED_AFTERWARDS, Sitting
from games.groups import members
from games.groups.membership import Membership
from games.lobby.codes import TABLE_CODE_LENGTH, unused_code
from games.play.changes import group_changed, table_changed
from games.play.kinds import FRIENDS
from games.play.locks import lock_golfer, lock_golfers, lock_group, lock_match, lock_matches_of
from games.play.models import Announcement, Golfer, Group, Match, Member, Seat, SeatQuerySet, today
from games.play.seating import announce, rename_computers, save_room
from games.play.signals import sat_down, table_opened
from games.words.players import Sitter

Sitters = Sequence[Member | Seat]  # members, and the seats of computers and of those who share a device


class NoSeatError(Exception):
    """The table is full, or it has been dealt."""


class SeatedError(Exception):
    """Somebody of that name has a seat."""


def matches_of(group: Group) -> QuerySet[Match]:
    return Match.objects.filter(sitting__group=group).order_by("pk")


@transaction.atomic
def open_table(
    host: Golfer, name: str, terms: Terms, here: Sequence[str] = (), *, deal: bool = False
) -> Match:
    """For a new group, which has no title yet. Those named `here` share the host's device."""
    member = members.new_group(host, name)
    (own,) = _new_room(member, terms, [member]).seating
    for each in here:
        share_device(own, each)
    match = lock_match(own.match_id)
    if deal and here:
        rooms.press_in_room(match.seating[0], rooms.START, runs=True)
    return match


@transaction.atomic
def share_device(owner: Seat, name: str) -> None:
    """Seats someone who will play on the same device. They are the member of that name, or a new one."""
    match = lock_match(owner.match_id)
    group = lock_group(match.sitting.group_id)
    if match.dealt or rooms.is_full(match) or owner not in match.seating:
        raise NoSeatError
    member = members.member_named(group, name)
    if (
        member.removed
        or member.barred_from_id == match.pk
        or any(seat.member_id == member.pk for seat in match.seating)
    ):
        raise SeatedError
    rooms.add_seat(match, member.name, member=member, shares_with=owner, choices_revision=match.revision)
    rename_computers(match)
    save_room(match)
    group_changed(group.pk)


@transaction.atomic
def sit_down(match_id: int, golfer: Golfer, name: str) -> None:
    """By the table's link. It makes them a member of its group, if they are not."""
    match = lock_match(match_id)
    _seat(match, members.join(match.sitting.group, golfer, name))


def take_seat(member: Member) -> Match:
    """In the group's waiting room. If it has none with a seat to spare, this opens one for its usual game."""
    return _sit_or_open(member, Terms(member.group.table_format, clock=None, hints=False), [member])


def play_again(seat: Seat, membership: Membership | None) -> Match:
    """Returns the group's next table. Raises NoSeatError if one with no title has gone on without them."""
    if membership is None:
        raise NoSeatError
    finished, member = seat.match, membership.member
    group = member.group
    if member.left_at:
        if group.title or not member.golfer:
            raise NoSeatError
        member = members.join(group, member.golfer, member.name)
    later = matches_of(group).filter(pk__gt=finished.pk, seats__in=_own_seats(member).playing()).first()
    if later and (later.dealt or _set_up(later) != _set_up(finished)):
        return later  # to see what has changed, before they say yes
    ended = Seat.objects.finished().filter(member__group=group)
    last = finished if group.title else ended.select_related("match").latest("match").match
    match = _sit_or_open(member, Terms.of(last), _invited(last, member))
    with transaction.atomic():
        announce(finished, seat, Announcement.AGAIN)
        table_changed(finished.pk)
    return match


@transaction.atomic
def replace_links(group: Group) -> None:
    """Its own, and those of the tables that could still seat anyone or be watched."""
    lock_group(group.pk)
    group.old_code, group.code = group.code, members.new_group_code()
    group.save(update_fields=["old_code", "code"])
    seats = Seat.objects.filter(member__group=group)
    in_play = seats.in_play_or_ended_since(timezone.now() - WATCHED_AFTERWARDS).values("match")
    sittings = group.sittings.filter(match__in=in_play) if group.title else group.sittings.all()
    for code in set(sittings.values_list("code", flat=True)):
        group.sittings.filter(code=code).update(code=_new_table_code())
    for match_id in group.sittings.filter(match__in=in_play).values_list("pk", flat=True):
        table_changed(match_id)
    group_changed(group.pk)


def tell_of_deal(seat: Seat, **_: Any) -> None:
    """Receives `turn_reached`. Someone who was dealt in unasked may still be reading the last result."""
    if seat.invited and seat.member:
        for match_id in seat.member.seats.filter(match__course=None).latest_ended().values_list("match")[:1]:
            table_changed(*match_id)


def note_leaver(seat: Seat, match: Match, by_choice: bool, **_: Any) -> None:
    """Receives `vacated`."""
    group, member = lock_group(match.sitting.group_id), Member.objects.get(pk=seat.member_id or 0)
    offers = member.seats.filter(announcement=Announcement.AGAIN)
    for match_id in offers.values_list("match", flat=True):
        table_changed(match_id)
    offers.update(announcement="", announced_hole=None)
    group_changed(group.pk)
    if seat.shares_with_id:
        if not (
            member.golfer_id
            or member.seats.exists()
            or member.results.exists()
            or member.pad_players.exists()
        ):
            member.delete()  # a name that was only typed and taken off again
        return
    if group.title:
        return
    # With no title, the group is just its table.
    staying = match.seats.people().playing().filter(invited=False).order_by("number")
    if member.runs_since and (host := Member.objects.current().filter(seats__in=staying[:1]).first()):
        members.set_role(host, runs=True)
        members.set_role(member, runs=not by_choice)  # one who was only missed is the host again next time
    walked_out = match.dealt and not seat.invited
    if by_choice and (walked_out or not member.seats.exists()):
        members.mark_left(member)


def _sit_or_open(member: Member, terms: Terms, sitters: Sitters) -> Match:
    """Presses at one moment make one room. A room is locked before its group, so the loser looks again."""
    group = member.group
    while True:
        with transaction.atomic():
            if room := _room_for(member):
                lock_matches_of(room.seats.all())
                lock_golfer(member.golfer_id or 0)  # so that they are not merged or deleted meanwhile
                lock_group(group.pk)
                if room == _room_for(member):
                    _seat(lock_match(room.pk), group.members.current().get(pk=member.pk))
                    return room
                continue
            lock_golfers(Golfer.objects.filter(pk__in=[each.golfer_id or 0 for each in sitters]))
            lock_group(group.pk)
            if _room_for(member):
                continue
            if not group.title and Seat.objects.playing().filter(member__group=group).exists():
                if own := _own_seats(member).playing().first():
                    return own.match
                raise NoSeatError
            return _new_room(member, terms, sitters)


def _own_seats(member: Member) -> SeatQuerySet:
    """Without those that came to them by a merge, which another browser holds."""
    return member.seats.filter(golfer=member.golfer_id or 0)


def _room_for(member: Member) -> Match | None:
    """The one that they sit in, or else the oldest that has a seat to spare."""
    waiting = matches_of(member.group).filter(hole_number=0)
    spare = waiting.annotate(taken=Count("seats")).filter(taken__lt=SEATS[-1])
    return waiting.filter(seats__member=member).first() or spare.first()


def _new_room(opener: Member, terms: Terms, sitters: Sitters) -> Match:
    """The others are invited. Lock their golfers and the group first."""
    group = opener.group
    match = Match.objects.create(
        kind_key=FRIENDS.key, opponents=0, hole_number=0, state={}, started_at=timezone.now(), **terms.columns
    )
    shared = None if group.title else group.sittings.order_by("pk").values_list("code", flat=True).last()
    Sitting.objects.create(match=match, group=group, code=shared or _new_table_code())
    current = group.members.current().in_bulk()  # some may have gone since they were listed
    if opener.pk not in current:
        raise NoSeatError
    for each in sitters:
        if isinstance(each, Member):
            if each.pk in current:
                _add_member(match, current[each.pk], invited=len(sitters) > 1)
        elif each.level:
            rooms.add_seat(match, each.name, level=each.level)
        elif member := current.get(each.member_id or 0):
            owners = (seat for seat in match.seating if seat.member_id == each.on_device[0].member_id)
            if owner := next(owners, None):
                rooms.add_seat(match, member.name, member=member, shares_with=owner, choices_revision=0)
    if len(match.seating) > 1:
        rename_computers(match)
        save_room(match)
        _seat(match, opener)
    Group.objects.filter(pk=group.pk).update(played_on=today())
    group_changed(group.pk)
    table_opened.send(Match, opener=opener)
    return match


def _new_table_code() -> str:
    return unused_code(TABLE_CODE_LENGTH, Sitting.objects.all())


def _invited(last: Match, opener: Member) -> Sitters:
    """Those who were at the last table and did not walk out. With no title, that is all the members."""
    group = opener.group
    current, sitters = group.members.current().with_device().in_bulk(), list[Member | Seat]()
    for seat in last.seating:
        if seat.sitter is Sitter.COMPUTER:
            sitters.append(seat)
        elif seat.shares_with_id and seat.member_id != opener.pk:
            sitters.append(seat)
            current.pop(seat.member_id or 0, None)
        elif seat.member_id in current and (seat.invited or not seat.left):
            sitters.append(current.pop(seat.member_id))
    if not group.title:
        sitters += current.values()
        people, now = [each for each in sitters if isinstance(each, Member)] or [opener], timezone.now()
        if (host := min(people, key=lambda each: each.runs_since or now)) != people[0]:
            sitters.remove(host)
            sitters.insert(0, host)
    sitters = sitters[: SEATS[-1]]
    return sitters if opener in sitters else [*sitters[: SEATS[-1] - 1], opener]


def _seat(match: Match, member: Member) -> None:
    """A member who has a seat already keeps it, and has then said yes to a rematch."""
    if seat := next((seat for seat in match.seating if seat.member_id == member.pk), None):
        if seat.shares_with_id:
            _move_to_own_device(seat, member)
        elif seat.invited and not match.dealt:
            rooms.press_in_room(seat, rooms.READY, runs=False)
        return
    if member.barred_from_id == match.pk:
        raise members.RemovedError
    if match.dealt or rooms.is_full(match):
        raise NoSeatError
    _add_member(match, member, invited=False)
    rename_computers(match)
    save_room(match)
    group_changed(member.group_id)
    sat_down.send(Match, match=match)


def _move_to_own_device(seat: Seat, member: Member) -> None:
    if seat.match.dealt:
        raise NoSeatError
    Seat.objects.filter(pk=seat.pk).update(shares_with=None, golfer=member.golfer_id)
    save_room(seat.match)


def _add_member(match: Match, member: Member, *, invited: bool) -> None:
    reminded_at = member.seats.order_by("pk").values_list("reminded_at", flat=True).last()
    rooms.add_seat(
        match,
        member.name,
        golfer_id=member.golfer_id,
        member=member,
        invited=invited,
        choices_revision=match.revision,
        reminded_at=reminded_at,  # so that a rematch brings no second mail at once
    )


def _set_up(match: Match) -> tuple[dict[str, object], list[str]]:
    levels = [seat.level for seat in match.seating if seat.sitter is Sitter.COMPUTER]
    return Terms.of(match).columns, levels
