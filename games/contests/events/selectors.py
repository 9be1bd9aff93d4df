"""Finding events: by a code, or as a visitor's own."""

from django.db.models import Q, QuerySet

from games.contests.events.models import Event
from games.contests.events.policy import EVENT
from games.play.codes import read_code
from games.play.models import Golfer, Seat


def events() -> QuerySet[Event]:
    """With no card loaded."""
    return Event.objects.select_related("season", "course").defer("course__decks")


def by_link(typed: str) -> Event | None:
    return events().filter(code=read_code(typed)).first()


def by_short_code(typed: str) -> Event | None:
    """Ask only for a visitor who is within the limit on wrong codes."""
    return events().filter(short_code=read_code(typed)).first()


def events_of(golfer: Golfer | None) -> QuerySet[Event]:
    """Those that they run or have entered, the latest first."""
    if golfer is None:
        return Event.objects.none()
    entries = Seat.objects.filter(golfer=golfer, match__kind=EVENT.kind, removed_entry=None)
    # Listed first, so that each half of the condition can use its index.
    courses = list(entries.values_list("match__course", flat=True))
    seasons = list(golfer.seasons.values_list("pk", flat=True))
    return events().filter(Q(season__in=seasons) | Q(course__in=courses)).order_by("-pk")
