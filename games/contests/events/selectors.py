"""Finding events: by a code, or as a visitor's own."""

from django.db.models import Q, QuerySet

from games.contests.events.models import Entry, Event, has_closed
from games.groups.membership import held_members, trusted_members
from games.lobby.codes import read_code
from games.play.models import Golfer


def rounds() -> QuerySet[Event]:
    """Of events and of groups, with no card loaded, and none that staff have removed."""
    return Event.objects.filter(group__removed=False).select_related("group", "course").defer("course__decks")


def events() -> QuerySet[Event]:
    return rounds().filter(group__is_event=True)


def by_link(typed: str) -> Event | None:
    return events().filter(code=read_code(typed)).first()


def by_short_code(typed: str) -> Event | None:
    """Ask only for a visitor who is within the limit on wrong codes."""
    return events().filter(short_code=read_code(typed)).first()


def events_of(golfer: Golfer | None) -> QuerySet[Event]:
    """Those that they run or have entered, and the open rounds of their seasons. The latest come first."""
    # Each is listed first, so that each part of the condition can use its index.
    members = list(held_members(golfer).filter(group__is_event=True)) if golfer else []
    if not (golfer and members):
        return Event.objects.none()
    entries = Entry.objects.filter(member__in=members, seat__extra_attempt=False)
    entered = list(entries.values_list("event__course", "event__group", "removed_in"))
    run = list(trusted_members(golfer).running().values_list("group", flat=True))
    courses = [course for course, _, removed in entered if not removed]
    playing_in = {season for _, season, _ in entered} - {season for _, season, removed in entered if removed}
    still_open = Q(group__in=playing_in) & ~has_closed()
    found = events().filter(Q(group__in=run) | Q(course__in=courses) | still_open)
    return found.annotate(entered=Q(course__in=courses), run=Q(group__in=run)).order_by("-pk")
