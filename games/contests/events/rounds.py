"""A group's rounds, which come round by themselves. One is dealt only when somebody sits down to it."""

from datetime import datetime, time, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef

from games.contests.events.entering import NoEntryError, start_attempt
from games.contests.events.models import Event, has_closed
from games.contests.events.organising import Plan, add_round
from games.contests.events.results import store_results
from games.contests.events.selectors import rounds
from games.groups.models import GameResult
from games.play.changes import group_changed
from games.play.locks import lock_golfer, lock_group, lock_matches_of
from games.play.models import Every, Group, Match, Member, Seat, today
from games.play.signals import round_begun

DAYS = {Every.DAY.value: 1, Every.WEEK.value: 7}


def next_close(group: Group) -> datetime:
    """Of a round that began now: a midnight in the group's time zone."""
    day, days = group.today, DAYS[group.every]
    return datetime.combine(
        day + timedelta(days - (day - group.rounds_from).days % days), time.min, group.zone
    )


def latest_opening(group: Group) -> datetime:
    return next_close(group) - timedelta(DAYS[group.every])


def latest_round(group: Group) -> Event | None:
    """Only this one can be open. If it has closed, its results are now stored."""
    latest = rounds().filter(group=group).order_by("number").last()
    if latest:
        store_results(latest)
    return latest


@transaction.atomic
def play_round(member: Member) -> Seat:
    """Their one attempt at the current round. Raises NoEntryError if the group has none."""
    lock_golfer(member.golfer_id or 0)
    group = lock_group(member.group_id)
    member = group.members.current().get(pk=member.pk)
    event = latest_round(group)
    if event is None or event.course.closed:
        if not group.every:
            raise NoEntryError
        event = add_round(
            group, event.number + 1 if event else 1, Plan("", group.round_format, next_close(group))
        )
        round_begun.send(Event, member=member)
    if begun := event.seats().filter(member=member).with_matches().order_by("pk").first():
        return begun
    Group.objects.filter(pk=group.pk).update(played_on=today())
    group_changed(group.pk)
    return start_attempt(event, member)


def delete_unplayed_rounds() -> None:
    """Closed ones in which nobody made a move."""
    moved = Match.objects.filter(course=OuterRef("course"), revision__gt=0)
    scored = GameResult.objects.filter(game=OuterRef("game"), holes__gt=0)  # by someone since deleted
    unplayed = Event.objects.filter(has_closed(), ~Exists(moved), ~Exists(scored), group__is_event=False)
    for pk, course, group in unplayed.values_list("pk", "course", "group"):
        with transaction.atomic():
            lock_matches_of(Seat.objects.filter(match__course=course))
            lock_group(group)
            if event := unplayed.filter(pk=pk).first():
                Match.objects.filter(course=course).delete()
                (event.game or event).delete()
