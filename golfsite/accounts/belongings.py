"""What a guest has in this browser, which a sign-in would move to the account."""

from django.http import HttpRequest
from django.utils.translation import gettext, ngettext

from games.coach.models import PuzzleProgress
from games.contests.events.models import Event
from games.play.visitors import current_golfer
from games.words.names import isolated

MOST_TITLES = 3


def guests_belongings(request: HttpRequest) -> list[str]:
    """A line for each thing."""
    guest = None if request.user.is_authenticated else current_golfer(request)
    if guest is None:
        return []
    events = Event.objects.filter(season__organiser=guest, season__removed=False, number=1).order_by("-pk")
    titles = list(events.values_list("title", flat=True))
    organised = gettext("The event “%(title)s”, as its organiser")
    lines = [organised % {"title": isolated(title)} for title in titles[:MOST_TITLES]]
    if (more := len(titles) - MOST_TITLES) > 0:
        lines.append(ngettext("%(count)d more event", "%(count)d more events", more) % {"count": more})
    if matches := guest.seats.without_unplayed().count():
        last = guest.seats.exclude(name="").order_by("pk").last()
        lines.append(_matches(matches, last.name if last else ""))
    if sets := guest.kept_rules.count():
        line = ngettext("%(count)d set of house rules", "%(count)d sets of house rules", sets)
        lines.append(line % {"count": sets})
    if puzzles := PuzzleProgress.objects.filter(golfer=guest).count():
        line = ngettext("Progress at %(count)d puzzle", "Progress at %(count)d puzzles", puzzles)
        lines.append(line % {"count": puzzles})
    return lines


def _matches(count: int, last_name_used: str) -> str:
    if not last_name_used:
        return ngettext("%(count)d match", "%(count)d matches", count) % {"count": count}
    return ngettext(
        "%(count)d match, last played as “%(name)s”", "%(count)d matches, last played as “%(name)s”", count
    ) % {"count": count, "name": isolated(last_name_used)}
