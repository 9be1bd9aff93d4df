"""What becomes of events and entries when a guest signs in, or a golfer is deleted."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.contests.events.entering import main_line
from games.contests.events.models import Entry, Event, RoundResult, Season
from games.contests.events.results import store_results_of
from games.play.changes import ring_standings
from games.play.deleting import EMPTY_SEAT_NAME
from games.play.models import Course, Golfer, Seat, StoredMatch

WITHOUT_ORGANISER = timedelta(weeks=1)  # for a round that nobody is left to close


def prepare_merge(guest: Golfer, into: Golfer) -> None:
    """Call before `merge_attempts`."""
    guest.seasons.update(organiser=into)
    _hold(Entry.objects.filter(seat__golfer__in=[guest, into]))
    # The organiser let one of the two stay, so removing the other only tidied a second entry away.
    for one, other in ((guest, into), (into, guest)):
        staying = Entry.objects.filter(seat__golfer=other, removed_in=None).values("event__season")
        barred = Entry.objects.filter(seat__golfer=other, seat__extra_attempt=False).exclude(removed_in=None)
        tidied = Entry.objects.filter(seat__golfer=one, event__season__in=staying).exclude(removed_in=None)
        tidied = tidied.exclude(event__season__in=barred.values("event__season"))
        Seat.objects.filter(entry__in=tidied).update(extra_attempt=True)


def merge_entries(golfer: Golfer) -> None:
    """Call once the guest's seats are theirs. Lines of a season join only where that moves no points."""
    theirs = Entry.objects.filter(seat__golfer=golfer)
    theirs.filter(result=None, seat__extra_attempt=True).delete()
    for season in set(theirs.values_list("event__season", flat=True)):
        in_season = theirs.filter(event__season=season)
        in_season.filter(result=None).update(line=main_line(in_season))


def forget_entrants(matches: QuerySet[StoredMatch], **_: Any) -> None:
    """Receives `matches_going`. A closed round keeps the result, without the name."""
    entries = Entry.objects.filter(seat__match__in=matches)
    _hold(entries)
    RoundResult.objects.filter(entry__in=entries).update(name=EMPTY_SEAT_NAME)
    entries.filter(result=None).delete()


def left_running(golfer: Golfer | None) -> list[tuple[Event, datetime]]:
    """Each open round that would outlast its organiser, with when it would close."""
    if golfer is None:
        return []
    others = Entry.objects.filter(event__season=OuterRef("season"), seat__isnull=False)
    rounds = _open_rounds(golfer).filter(Exists(others.exclude(seat__golfer=golfer)))
    latest = timezone.now() + WITHOUT_ORGANISER
    return [(event, event.course.closes or latest) for event in rounds.select_related("course")]


def leave_events(instance: Golfer, **_: Any) -> None:
    """Receives a golfer's `pre_delete`."""
    for event in _open_rounds(instance):
        event.lock_season()
        untimed = Course.objects.filter(pk=event.course_id, closes_at=None)
        untimed.update(closes_at=timezone.now() + WITHOUT_ORGANISER)
        ring_standings(event.course_id)
    without_entrants(instance.seasons.all()).delete()  # now that nobody can be entering


def without_entrants(seasons: QuerySet[Season]) -> QuerySet[Season]:
    return seasons.filter(~Exists(StoredMatch.objects.filter(course__event__season=OuterRef("pk"))))


def _open_rounds(organiser: Golfer) -> QuerySet[Event]:
    still_open = ~Q(course__closes_at__lte=timezone.now())
    return Event.objects.filter(still_open, season__organiser=organiser).order_by("season", "number")


def _hold(entries: QuerySet[Entry]) -> None:
    """Locks their seasons, so that no round closes meanwhile, and stores those that have closed."""
    seasons = Season.objects.filter(pk__in=entries.values("event__season"))
    if held := list(seasons.select_for_update(no_key=True).order_by("pk")):
        store_results_of(Event.objects.filter(season__in=held))
