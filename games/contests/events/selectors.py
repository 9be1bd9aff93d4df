"""Finding events: by a code, or as a visitor's own."""

from django.db.models import Q, QuerySet

from games.contests.events.models import Entry, Event, has_closed
from games.lobby.codes import read_code
from games.play.models import Golfer


def events() -> QuerySet[Event]:
    """With no card loaded, and none that staff have removed."""
    return (
        Event.objects.filter(season__removed=False).select_related("season", "course").defer("course__decks")
    )


def by_link(typed: str) -> Event | None:
    return events().filter(code=read_code(typed)).first()


def by_short_code(typed: str) -> Event | None:
    """Ask only for a visitor who is within the limit on wrong codes."""
    return events().filter(short_code=read_code(typed)).first()


def events_of(golfer: Golfer | None) -> QuerySet[Event]:
    """Those that they run or have entered, and the open rounds of their seasons. The latest come first."""
    if golfer is None:
        return Event.objects.none()
    entries = Entry.objects.filter(seat__in=golfer.seats.all(), seat__extra_attempt=False)
    # Listed first, so that each part of the condition can use its index.
    entered = list(entries.values_list("event__course", "event__season", "removed_in"))
    seasons = list(golfer.seasons.values_list("pk", flat=True))
    if not (entered or seasons):
        return Event.objects.none()
    courses = [course for course, _, removed in entered if not removed]
    playing_in = {season for _, season, _ in entered} - {season for _, season, removed in entered if removed}
    still_open = Q(season__in=playing_in) & ~has_closed()
    found = events().filter(Q(season__in=seasons) | Q(course__in=courses) | still_open)
    return found.annotate(entered=Q(course__in=courses)).order_by("-pk")
