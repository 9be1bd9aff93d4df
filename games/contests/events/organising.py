"""Every write that an organiser makes."""

from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.contests.attempts import shuffle_decks
from games.contests.events.entering import move_entries, name_in_season
from games.contests.events.models import Entry, Event, has_closed
from games.contests.events.results import place_results, store_results, store_results_of
from games.groups.members import new_group
from games.groups.models import GameResult
from games.lobby.codes import EVENT_CODE_LENGTH, unused_code
from games.play.changes import standings_changed
from games.play.formats import Format
from games.play.locks import lock_matches_of
from games.play.models import Course, Golfer, Group, Member, Seat
from games.play.seating import rename_namesakes

MOST_ROUNDS = 100


class Plan(NamedTuple):
    title: str
    format: Format
    closes: datetime | None = None


@transaction.atomic
def make_event(organiser: Golfer, plan: Plan) -> Event:
    return add_round(new_group(organiser, "", is_event=True).group, 1, plan)


@transaction.atomic
def start_next_round(event: Event, plan: Plan) -> Event:
    """Two presses make one round."""
    event.lock_group()
    every_round_changed(event)
    held = event.group.rounds.filter(pk=event.pk, group__title_held=True).first()
    plan = plan._replace(title=held.title) if held else plan
    following = event.group.rounds.filter(number=event.number + 1).first()
    return following or add_round(event.group, event.number + 1, plan)


@transaction.atomic
def amend(event: Event, title: str, closes: datetime | None) -> bool:
    """Returns whether it was still open. Once closed, its cards have been shown."""
    event.lock_group()
    if event.course.closed:
        return False
    Event.objects.filter(pk=event.pk, group__title_held=False).update(title=title)
    Course.objects.filter(pk=event.course_id).update(closes_at=closes)
    standings_changed(event.course_id)
    return True


@transaction.atomic
def close(event: Event) -> None:
    """One that has closed already keeps its time."""
    event.lock_group()
    if not event.course.closed:
        event.course.closes_at = timezone.now()
        event.course.save(update_fields=["closes_at"])
    store_results(event)
    standings_changed(event.course_id)


@transaction.atomic
def rename(entry: Entry, name: str) -> bool:
    """In every round. Returns whether the name was free."""
    _lock_entrant(entry)
    if name_in_season(entry.event, entry.in_every_round(), name) != name:
        return False
    _set_name(entry.member.entries.all(), name)
    Member.objects.filter(pk=entry.member_id).update(name_held=True)
    every_round_changed(entry.event)
    return True


def going_with(entry: Entry) -> QuerySet[Entry]:
    """What removing it takes out: itself, and the player's entries in later rounds that are still open."""
    later = Q(event__number__gt=entry.event.number) & ~has_closed("event__")
    going = Q(pk=entry.pk) | later if entry.is_own_attempt else Q(pk=entry.pk)
    return entry.in_every_round().filter(going, removed_in=None)


def removed_with(entry: Entry) -> QuerySet[Entry]:
    """All that the same press of Remove took out."""
    return entry.in_every_round().filter(removed_in=entry.removed_in).exclude(removed_in=None)


@transaction.atomic
def remove(entry: Entry) -> None:
    _lock_entrant(entry)
    _set_removed(going_with(entry), entry.event.number)
    every_round_changed(entry.event)


@transaction.atomic
def put_back(entry: Entry) -> str:
    """Undoes a removal. Returns the player's name, which is numbered if another has taken it since."""
    _lock_entrant(entry)
    returning = removed_with(entry)
    name = name_in_season(entry.event, entry.in_every_round(), entry.name)
    if name != entry.name:
        _set_name(returning, name)
    # One that a sign-in has since made a spare comes back beside the other.
    for spare in returning.filter(result=None, seat__extra_attempt=True):
        line = entry.event.group.members.create(golfer=entry.member.golfer, name=name)
        move_entries(Entry.objects.filter(pk=spare.pk), line)
        Seat.objects.filter(entry=spare).update(extra_attempt=False)
    _set_removed(returning, None)
    every_round_changed(entry.event)
    return name


def every_round_changed(event: Event) -> None:
    for course in event.group.rounds.values_list("course", flat=True):
        standings_changed(course)


def add_round(group: Group, number: int, plan: Plan) -> Event:
    chosen = plan.format
    course = Course.objects.create(variant=chosen.variant, decks=shuffle_decks(chosen), closes_at=plan.closes)
    code = unused_code(EVENT_CODE_LENGTH, Event.objects.all(), "short_code")
    return group.rounds.create(
        number=number, title=plan.title, short_code=code, course=course, **chosen._asdict()
    )


def _set_name(entries: QuerySet[Entry], name: str) -> None:
    seats = Seat.objects.filter(entry__in=entries)
    seats.update(name=name)
    rename_namesakes(seats)
    Member.objects.filter(entries__in=entries).update(name=name)
    GameResult.objects.filter(entry__in=entries).update(name=name)


def _set_removed(entries: QuerySet[Entry], removed_in: int | None) -> None:
    closed = list(Event.objects.filter(entries__in=entries, game__isnull=False))
    entries.update(removed_in=removed_in)
    for event in closed:
        place_results(event)


def _lock_entrant(entry: Entry) -> None:
    """Raises DoesNotExist if a sign-in or a deletion has just taken the entry away."""
    lock_matches_of(Seat.objects.filter(entry__in=entry.in_every_round()))
    entry.event.lock_group()
    store_results_of(entry.event.group.rounds.all())
    entry.refresh_from_db()
