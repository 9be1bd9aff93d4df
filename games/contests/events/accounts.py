"""What becomes of events and entries when a guest signs in, or a golfer is renamed or deleted."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.contests.attempts import has_a_move
from games.contests.events.entering import main_member, move_entries
from games.contests.events.models import Entry, Event, has_closed
from games.contests.events.results import store_results_of
from games.play.changes import standings_changed
from games.play.locks import lock_groups
from games.play.models import Course, Golfer, Group, Match, Member, Seat, SeatQuerySet

WITHOUT_ORGANISER = timedelta(weeks=1)  # for a round that nobody is left to close


def prepare_merge(guest: Golfer, into: Golfer) -> None:
    """Call before `merge_attempts`. It locks the groups of both."""
    _hold(Golfer.objects.filter(pk__in=[guest.pk, into.pk]))
    for one, other in ((guest, into), (into, guest)):
        removed = Entry.objects.filter(seat__golfer=one, seat__extra_attempt=False).exclude(removed_in=None)
        for season in set(removed.values_list("event__group", flat=True)):
            seats = Seat.objects.filter(entry__in=removed.filter(event__group=season))
            if _were_spares(seats, Entry.objects.filter(seat__golfer=other, event__group=season)):
                seats.update(extra_attempt=True)


def _were_spares(removed: SeatQuerySet, others: QuerySet[Entry]) -> bool:
    """Whether the organiser only tidied these away: each was unused, or played again under the other name."""
    if not others or others.filter(removed_in__isnull=False, seat__extra_attempt=False).exists():
        return False
    staying = Seat.objects.filter(entry__in=others.filter(removed_in=None))
    return all(
        not has_a_move(seat) or any(map(has_a_move, staying.filter(match__course=seat.match.course_id)))
        for seat in removed
    )


def merge_entries(golfer: Golfer) -> None:
    """Call once the guest's seats are theirs. Their entries in open rounds join one line of the season."""
    theirs = Entry.objects.filter(seat__golfer=golfer)
    theirs.filter(result=None, removed_in=None, seat__extra_attempt=True).delete()
    for season in set(theirs.filter(event__group__is_event=True).values_list("event__group", flat=True)):
        in_season = theirs.filter(event__group=season)
        if member := main_member(in_season):
            move_entries(in_season.filter(result=None), member)


def store_closed_rounds(golfer: Golfer) -> None:
    """Before their name changes. Lock the golfer first."""
    _hold(Golfer.objects.filter(pk=golfer.pk))


def forget_entrants(matches: QuerySet[Match], **_: Any) -> None:
    """Receives `matches_going`. A closed round keeps the result."""
    entries = Entry.objects.filter(seat__match__in=matches)
    _hold(Golfer.objects.filter(pk__in=entries.values("seat__golfer")))
    entries.filter(result=None).delete()


def left_running(golfer: Golfer | None) -> list[tuple[Event, datetime]]:
    """Each open round that would outlast its organiser, with when it would close."""
    if golfer is None:
        return []
    others = Entry.objects.filter(event__group=OuterRef("group"), seat__isnull=False)
    rounds = _open_rounds(golfer).filter(Exists(others.exclude(seat__golfer=golfer)))
    latest = timezone.now() + WITHOUT_ORGANISER
    return [(event, event.course.closes or latest) for event in rounds.select_related("course")]


def leave_events(instance: Golfer, **_: Any) -> None:
    """Receives a golfer's `pre_delete`."""
    for event in _open_rounds(instance):
        event.lock_group()
        untimed = Course.objects.filter(pk=event.course_id, closes_at=None)
        untimed.update(closes_at=timezone.now() + WITHOUT_ORGANISER)
        standings_changed(event.course_id)
    without_entrants(seasons_run_by(instance)).delete()  # now that nobody can be entering


def seasons_run_by(golfer: Golfer) -> QuerySet[Group]:
    return Group.objects.filter(is_event=True, pk__in=golfer.members.running().values("group"))


def forsaken_seasons() -> QuerySet[Group]:
    organisers = Member.objects.running().filter(group=OuterRef("pk"), golfer__isnull=False)
    return without_entrants(Group.objects.filter(~Exists(organisers), is_event=True))


def without_entrants(seasons: QuerySet[Group]) -> QuerySet[Group]:
    return seasons.filter(~Exists(Match.objects.filter(course__event__group=OuterRef("pk"))))


def _open_rounds(organiser: Golfer) -> QuerySet[Event]:
    return Event.objects.filter(~has_closed(), group__in=seasons_run_by(organiser)).order_by(
        "group", "number"
    )


def _hold(golfers: QuerySet[Golfer]) -> None:
    """Locks their groups and seasons, so that no round closes meanwhile, and stores what has."""
    entered = Entry.objects.filter(seat__golfer__in=golfers).values_list("event__group", flat=True)
    groups = {*entered, *Member.objects.filter(golfer__in=golfers).values_list("group", flat=True)}
    lock_groups(groups)
    store_results_of(Event.objects.filter(group__in=groups))
