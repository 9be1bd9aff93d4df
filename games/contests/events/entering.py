"""Who may enter an event, and entering it."""

from enum import StrEnum

from django.db import transaction
from django.db.models import Count, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.coach.handicap import earned_handicap
from games.contests.attempts import attempt_by, start_or_resume
from games.contests.events.models import Entry, Event
from games.groups.claims import withdraw
from games.play.kinds import EVENT, ROUND
from games.play.locks import lock_golfer
from games.play.models import Golfer, Member, Seat
from games.words.names import free_name

MOST_ENTRANTS = 500


class Barrier(StrEnum):
    REMOVED = "removed"
    CLOSED = "closed"
    FULL = "full"

    @property
    def message(self) -> str:
        if self is Barrier.REMOVED:
            return _("The organiser has removed you, so you cannot take part.")
        if self is Barrier.CLOSED:
            return _("This event has closed, so nobody else can enter.")
        return ngettext(
            "This event is full. It takes %(count)s player.",
            "This event is full. It takes %(count)s players.",
            MOST_ENTRANTS,
        ) % {"count": MOST_ENTRANTS}


class NoEntryError(Exception):
    """The event has closed or filled since its page was read."""


def is_removed(event: Event, golfer: Golfer | None) -> bool:
    """From this round or an earlier one."""
    if golfer is None:
        return False
    removed = entries_of(golfer, event).filter(removed_in__lte=event.number, seat__extra_attempt=False)
    return removed.exists()


def entries_of(golfer: Golfer, event: Event) -> QuerySet[Entry]:
    """In every round of its season."""
    return Entry.objects.filter(seat__golfer=golfer, event__group=event.group_id)


def barrier_to_newcomers(event: Event, entrants: int) -> Barrier | None:
    if event.course.closed:
        return Barrier.CLOSED
    return Barrier.FULL if entrants >= MOST_ENTRANTS else None


@transaction.atomic
def enter(event: Event, golfer: Golfer, name: str) -> Seat:
    """The golfer's one attempt, started now if need be."""
    lock_golfer(golfer.pk)
    event.lock_group()
    if begun := attempt_by(golfer, event.course_id):
        return begun
    if is_removed(event, golfer) or barrier_to_newcomers(event, event.seats().count()):
        raise NoEntryError
    earlier = entries_of(golfer, event)
    unused = event.group.members.filter(golfer=golfer, entries=None)  # as an organiser is at first
    member = main_member(earlier) or unused.first() or Member(group=event.group, golfer=golfer)
    member.name = name_in_season(event, earlier, member.name if member.name_held else name)
    member.save()
    withdraw(golfer, event.group)
    return start_attempt(event, member)


def start_attempt(event: Event, member: Member) -> Seat:
    """Lock their golfer and the group first."""
    assert member.golfer
    kind, earned = EVENT if event.group.is_event else ROUND, earned_handicap(member.golfer.pk, event.variant)
    handicap = earned.points if earned else None
    seat = start_or_resume(
        member.golfer, event.format, kind, event.course, name=member.name, handicap=handicap, member=member
    )
    Entry.objects.create(event=event, member=member, seat=seat, key=seat.pk)
    return seat


def main_member(entries: QuerySet[Entry]) -> Member | None:
    """A sign-in can bring a player two lines of a season. They go on with the one that has more places."""
    lines = entries.filter(removed_in=None).values("member").annotate(places=Count("result__place"))
    main = lines.order_by("-places", "member_id").values_list("member", flat=True).first()
    return Member.objects.get(pk=main) if main else None


def move_entries(entries: QuerySet[Entry], member: Member) -> None:
    """To another line of the season. None of them has a result yet."""
    Seat.objects.filter(entry__in=entries).update(member=member)
    entries.update(member=member)


def name_in_season(event: Event, own: QuerySet[Entry], name: str) -> str:
    """Two people never share one, in a round or in the season's table."""
    others = Entry.objects.filter(event__group=event.group_id, removed_in=None, seat__isnull=False)
    return free_name(name, others.exclude(pk__in=own).values_list("seat__name", flat=True).distinct())
