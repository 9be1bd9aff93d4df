"""What a guest has in this browser, which a sign-in would move to the account."""

from django.http import HttpRequest
from django.template.defaultfilters import pluralize

from games.coach.models import PuzzleProgress
from games.contests.events.models import Event
from games.play.names import isolated
from games.play.visitors import current_golfer

MOST_TITLES = 3


def guests_belongings(request: HttpRequest) -> list[str]:
    """A line for each thing."""
    guest = None if request.user.is_authenticated else current_golfer(request)
    if guest is None:
        return []
    events = Event.objects.filter(season__organiser=guest, season__removed=False, number=1).order_by("-pk")
    titles = list(events.values_list("title", flat=True))
    lines = [f"The event “{isolated(title)}”, as its organiser" for title in titles[:MOST_TITLES]]
    if (more := len(titles) - MOST_TITLES) > 0:
        lines.append(f"{more} more event{pluralize(more)}")
    if matches := guest.seats.without_unplayed().count():
        last = guest.seats.exclude(name="").order_by("pk").last()
        played_as = f", last played as “{isolated(last.name)}”" if last else ""
        lines.append(f"{matches} match{pluralize(matches, 'es')}{played_as}")
    if sets := guest.kept_rules.count():
        lines.append(f"{sets} set{pluralize(sets)} of house rules")
    if puzzles := PuzzleProgress.objects.filter(golfer=guest).count():
        lines.append(f"Progress at {puzzles} puzzle{pluralize(puzzles)}")
    return lines
