from django.db.models import Expression, Value
from django.urls import reverse

from games.contests.events.models import Event
from games.contests.events.results import entrants_of
from games.contests.policy import ContestPolicy, total_banner
from games.contests.standings import leaders_and, tell_place
from games.play.kinds import NO_WINNER, Banner, Link
from games.play.models import Seat, StoredMatch


class EventPolicy(ContestPolicy):
    """Its deals could be previewed under another name, so it counts for nothing beyond its own season."""

    kind = "event"
    name = short_name = "Event"
    allows_hints = False
    counts_in_stats = False
    secret_until_closed = True
    played_for_total = True
    leads_home_page = True
    reads_for_lists = ("match__course__event", "entry")
    give_up_warning = "You will get no place in this event, and no new attempt at it."

    def title(self, match: StoredMatch) -> str:
        assert match.course
        return match.course.event.full_title

    def result(self) -> Expression:
        return Value(NO_WINNER)

    def warning(self, seat: Seat) -> str:
        if _is_removed(seat):
            return "You were removed"
        return "This event was removed" if _is_taken_down(seat.match) else super().warning(seat)

    def banner(self, seat: Seat) -> Banner:
        event = Event.objects.select_related("course", "season").get(course=seat.match.course_id)
        if event.season.removed:
            return total_banner(seat, "This event was removed, so it has no standings.")
        entrants = entrants_of(event)
        if place := tell_place(entrants, seat):
            told = f"That is {place}{'' if event.course.closed else ' so far'}."
            return total_banner(seat, told, leaders_and(entrants, seat))
        return total_banner(seat, _why_unplaced(seat))

    def live_link(self, match: StoredMatch) -> Link | None:
        if _is_taken_down(match):
            return None
        return Link("Standings", reverse("event_of_match", args=[match.code]))

    def results_link(self, match: StoredMatch) -> Link | None:
        return self.live_link(match)


EVENT = EventPolicy()


def _why_unplaced(seat: Seat) -> str:
    if _is_removed(seat):
        return "The organiser removed you from the event."
    return "This attempt does not count." if seat.extra_attempt else "It was too late for a place."


def _is_taken_down(match: StoredMatch) -> bool:
    """Removing an event closes it, so a press in an open one asks nothing."""
    assert match.course
    return match.course.closed and Event.objects.filter(course=match.course, season__removed=True).exists()


def _is_removed(seat: Seat) -> bool:
    return hasattr(seat, "entry") and seat.entry.removed_in is not None
