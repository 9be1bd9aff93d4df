"""Every write that an organiser makes, and what becomes of their events when they go."""

from datetime import datetime
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.contests.attempts import shuffle_decks
from games.contests.events.entering import lock_season, name_in_season
from games.contests.events.models import Event, RemovedEntry, Season
from games.play.changes import ring_standings
from games.play.codes import EVENT_CODE_LENGTH, new_short_code
from games.play.formats import Format
from games.play.locks import lock_golfer, lock_match
from games.play.models import Course, Golfer, Seat, StoredMatch

MOST_ROUNDS = 100


class Plan(NamedTuple):
    title: str
    format: Format
    closes: datetime | None = None


@transaction.atomic
def make_event(organiser: Golfer, plan: Plan) -> Event:
    lock_golfer(organiser.pk)  # so that they are not merged or deleted meanwhile
    return _add_round(Season.objects.create(organiser=organiser), 1, plan)


@transaction.atomic
def start_next_round(event: Event, plan: Plan) -> Event:
    """Two presses make one round."""
    lock_season(event)
    _ring_every_round(event)
    following = event.season.rounds.filter(number=event.number + 1).first()
    return following or _add_round(event.season, event.number + 1, plan)


@transaction.atomic
def amend(event: Event, title: str, closes: datetime | None) -> bool:
    """Returns whether it was still open. Once closed, its cards have been shown."""
    lock_season(event)
    event.course.refresh_from_db()
    if event.course.closed:
        return False
    Event.objects.filter(pk=event.pk).update(title=title)
    Course.objects.filter(pk=event.course_id).update(closes_at=closes)
    ring_standings(event.course_id)
    return True


@transaction.atomic
def close(event: Event) -> None:
    """One that has closed already keeps its time."""
    lock_season(event)
    now = timezone.now()
    Course.objects.filter(pk=event.course_id).exclude(closes_at__lte=now).update(closes_at=now)
    ring_standings(event.course_id)


@transaction.atomic
def rename(event: Event, entry: Seat, name: str) -> bool:
    """In every round. Returns whether the name was free."""
    _lock_entrant(event, entry)
    if name_in_season(event, entry.golfer_id, name) != name:
        return False
    event.season.entries().filter(golfer=entry.golfer_id).update(name=name)
    _ring_every_round(event)
    return True


@transaction.atomic
def remove(event: Event, entry: Seat) -> None:
    """From this round and every later one. Earlier rounds keep their results."""
    _lock_entrant(event, entry)
    _remove_from(event, [entry.golfer_id])


def merge_events(guest: Golfer, into: Golfer) -> None:
    """Call after `merge_attempts`, and before the guest's seats move."""
    guest.seasons.update(organiser=into)
    # An organiser who tidied away a member's second entry did not mean to bar the member.
    RemovedEntry.objects.filter(seat__golfer=guest, seat__extra_attempt=True).delete()
    removed = RemovedEntry.objects.filter(seat__golfer__in=[guest, into])
    for event in Event.objects.filter(course__in=list(removed.values_list("seat__match__course", flat=True))):
        _remove_from(event, [guest.pk, into.pk])


def close_events_of(instance: Golfer, **_: Any) -> None:
    """Receives a golfer's `pre_delete`, since nobody would be left to close their rounds. Results stay."""
    for event in Event.objects.filter(season__organiser=instance).order_by("season"):
        close(event)
    without_entrants(instance.seasons.all()).delete()  # now that nobody can be entering


def without_entrants(seasons: QuerySet[Season]) -> QuerySet[Season]:
    return seasons.filter(~Exists(StoredMatch.objects.filter(course__event__season=OuterRef("pk"))))


def _add_round(season: Season, number: int, plan: Plan) -> Event:
    chosen = plan.format
    course = Course.objects.create(variant=chosen.variant, decks=shuffle_decks(chosen), closes_at=plan.closes)
    while Event.objects.filter(short_code=(code := new_short_code(EVENT_CODE_LENGTH))).exists():
        pass
    return season.rounds.create(
        number=number, title=plan.title, short_code=code, course=course, **chosen._asdict()
    )


def _remove_from(event: Event, golfer_ids: list[int | None]) -> None:
    for seat in event.season.entries(from_round=event.number).filter(golfer__in=golfer_ids):
        RemovedEntry.objects.get_or_create(seat=seat)
    _ring_every_round(event)


def _lock_entrant(event: Event, entry: Seat) -> None:
    """Raises DoesNotExist if they have just signed in or been deleted."""
    assert entry.golfer_id
    lock_match(entry.match_id)
    lock_golfer(entry.golfer_id)
    lock_season(event)


def _ring_every_round(event: Event) -> None:
    for course in event.season.rounds.values_list("course", flat=True):
        ring_standings(course)
