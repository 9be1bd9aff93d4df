"""Whom to remind of what, as it happens. Most of these receive the signal that they are named after."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.contests.challenges.models import Challenge
from games.contests.events.rounds import latest_opening, next_close
from games.play.changes import group_changed
from games.play.locks import lock_group
from games.play.models import Claim, Group, HoleScore, Match, Member, Seat, today
from golfsite.accounts.models import Device, Occasion, Reminder
from golfsite.accounts.notifying import reminders
from golfsite.accounts.notifying.news import holders_of, waited_for_at
from golfsite.hosting.jobs import Lane, task

TO_BE_SEEN = timedelta(seconds=15)  # a page that is in sight hears of the change, and says so, within this
IN_SIGHT_FOR = timedelta(seconds=45)  # a table that is in sight asks for itself more often than this
DORMANT_AFTER = timedelta(days=30)  # with no play, a group's rounds are no longer announced
OF_A_SEAT = (Occasion.TURN, Occasion.DEADLINE, Occasion.CHALLENGE)


def turn_reached(seat: Seat, **_: Any) -> None:
    if reminders.can_remind() and not _all_together(seat):
        reminders.remind_of_turn(seat, holders_of(seat.on_device[0]), timezone.now() + _time_to_be_seen(seat))


def _all_together(seat: Seat) -> bool:
    """At one device, so that nobody is kept waiting."""
    return len(seat.match.people) == len(seat.on_device) > 1


def _time_to_be_seen(seat: Seat) -> timedelta:
    """A page that has just pressed gets the table in its reply, and will not ask for it again soon."""
    presser, _ = seat.match.presses.get(str(seat.match.revision - 1), (None, None))
    if presser in (each.number for each in seat.on_device):
        return IN_SIGHT_FOR
    return timedelta() if seat.away else TO_BE_SEEN


def sat_down(match: Match, **_: Any) -> None:
    """Once there is someone to play, it is the host's turn to deal."""
    if reminders.can_remind() and (host := match.host) and len(match.seats.people()) == 2:
        reminders.remind(Occasion.TURN, dict.fromkeys(holders_of(host), host.pk), timezone.now() + TO_BE_SEEN)


def table_opened(opener: Member, **_: Any) -> None:
    _remind_members(Occasion.TABLE, opener.group.members.exclude(pk=opener.pk))


def round_begun(member: Member, **_: Any) -> None:
    """For those who were not told as it opened, such as in a group's first round."""
    _remind_of_round(member.group, member.group.members.exclude(pk=member.pk))


def rounds_set(group: Group, **_: Any) -> None:
    announce_round.schedule(group.pk, next_close(group))


@task("round", "Announcing a group’s round", Lane.PUSH)
def announce_round(group_id: int) -> datetime | None:
    group = Group.objects.filter(pk=group_id).exclude(every="").first()
    if group and group.played_on > today() - DORMANT_AFTER:
        with transaction.atomic():
            lock_group(group.pk)  # so that a member who sits down just now does not announce it too
            _remind_of_round(group, group.members.all())
            group_changed(group.pk)  # so that a page which is in sight says so
    return next_close(group) if group else None


def claim_made(claim: Claim, **_: Any) -> None:
    """The member, and whoever runs the group, since the member's own browser may be lost."""
    members = Member.objects.filter(group=claim.member.group_id)
    _remind_members(Occasion.CLAIM, members.filter(pk=claim.member_id) | members.running())


def hole_scored(score: HoleScore, **_: Any) -> None:
    attempt = score.seat
    if attempt.finished and attempt.match.kind.compares_with_friend:
        made = Challenge.objects.filter(course=attempt.match.course_id).exclude(seat__golfer=attempt.golfer)
        for seat_id, golfer_id in made.values_list("seat", "seat__golfer"):
            reminders.remind(Occasion.CHALLENGE, {golfer_id: seat_id}, timezone.now() + TO_BE_SEEN)


def device_added(device: Device, seats: QuerySet[Seat]) -> None:
    """For the turns that came before it did."""
    for owner in seats.filter(ended_at=None, match__course=None, member__isnull=False):
        if (seat := waited_for_at(owner)) and not _all_together(seat):
            reminders.remind_late(seat, device, timezone.now() + IN_SIGHT_FOR)


def looked_at(seats: Sequence[Seat], member: Member | None, returning: bool, **_: Any) -> None:
    """A table that is merely left in sight may have nobody at it, so that only puts a turn's reminder off."""
    if not reminders.can_remind():
        return
    of_seats = Q(occasion__in=OF_A_SEAT, about__in=[seat.shares_with_id or seat.pk for seat in seats])
    # Any table shows a claim, but one that is in play says nothing of the next.
    in_play = any(seat.playing and seat.match.dealt for seat in seats)
    shown = [Occasion.CLAIM] if in_play else [Occasion.CLAIM, Occasion.TABLE]
    at_table = Q(occasion__in=shown, about__in=[seat.member_id for seat in seats])
    in_group = Q(about=member.pk if member else 0) & ~Q(occasion__in=OF_A_SEAT)
    waiting, later = Reminder.objects.filter(due_at__isnull=False), timezone.now() + IN_SIGHT_FOR
    for pk, occasion, due_at in waiting.filter(of_seats | at_table | in_group).values_list(
        "pk", "occasion", "due_at"
    ):
        if occasion != Occasion.DEADLINE and (returning or occasion != Occasion.TURN):
            waiting.filter(pk=pk).update(due_at=None)
        elif due_at and due_at < later:
            waiting.filter(pk=pk).update(due_at=later)


def _remind_of_round(group: Group, members: QuerySet[Member]) -> None:
    told = Reminder.objects.filter(occasion=Occasion.ROUND, made_at__gte=latest_opening(group))
    _remind_members(Occasion.ROUND, members.exclude(pk__in=told.filter(about__in=members).values("about")))


def _remind_members(occasion: Occasion, members: QuerySet[Member]) -> None:
    if reminders.can_remind():
        members = members.filter(left_at=None, golfer__isnull=False)
        further = Claim.objects.granted().filter(member__in=members).values_list("golfer", "member")
        about = dict([*further, *members.values_list("golfer", "pk")])
        reminders.remind(occasion, about, timezone.now() + TO_BE_SEEN)
