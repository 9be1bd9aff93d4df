"""Who may enter an event, and entering it."""

from enum import StrEnum

from django.db import transaction

from games.coach.handicap import earned_handicap
from games.contests.attempts import attempt_by, start_or_resume
from games.contests.events.models import Event, RemovedEntry, Season
from games.contests.events.policy import EVENT
from games.play.locks import lock_golfer
from games.play.models import Golfer, Seat
from games.play.names import free_name

MOST_ENTRANTS = 500


class Barrier(StrEnum):
    REMOVED = "The organiser has removed you, so you cannot take part."
    CLOSED = "This event has closed, so nobody else can enter."
    FULL = f"This event is full. It takes {MOST_ENTRANTS} players."


class NoEntryError(Exception):
    """The event has closed or filled since its page was read."""


def is_removed(event: Event, golfer: Golfer | None) -> bool:
    """From this round or an earlier one."""
    if golfer is None:
        return False
    rounds = event.season.rounds.filter(number__lte=event.number)
    theirs = RemovedEntry.objects.filter(seat__golfer=golfer)
    return theirs.filter(seat__match__course__in=rounds.values("course")).exists()


def barrier_to_newcomers(event: Event, entrants: int) -> Barrier | None:
    if event.course.closed:
        return Barrier.CLOSED
    return Barrier.FULL if entrants >= MOST_ENTRANTS else None


@transaction.atomic
def enter(event: Event, golfer: Golfer, name: str) -> Seat:
    """The golfer's one attempt, started now if need be."""
    lock_golfer(golfer.pk)
    lock_season(event)
    if begun := attempt_by(golfer, event.course_id):
        return begun
    event.course.refresh_from_db()
    if is_removed(event, golfer) or barrier_to_newcomers(event, event.entries().count()):
        raise NoEntryError
    name, handicap = name_in_season(event, golfer.pk, name), earned_handicap(golfer.pk, event.variant)
    return start_or_resume(golfer, event.format, EVENT, event.course, name=name, handicap=handicap)


def name_in_season(event: Event, golfer_id: int | None, name: str) -> str:
    """Two people never share one, in a round or in the season's table."""
    others = event.season.entries().filter(removed_entry=None).exclude(golfer=golfer_id)
    return free_name(name, others.values_list("name", flat=True).distinct())


def lock_season(event: Event) -> None:
    """Its entries and its organiser's changes then come one at a time. Lock any golfer first."""
    Season.objects.select_for_update(no_key=True).get(pk=event.season_id)
