"""What a guest has in this browser, which a sign-in would move to the account."""

from django.http import HttpRequest
from django.utils.translation import gettext, ngettext

from games.coach.models import PuzzleProgress
from games.contests.events.accounts import seasons_run_by
from games.contests.events.models import Event
from games.groups.membership import held_members
from games.play.models import Golfer
from games.play.visitors import current_golfer
from games.words.names import isolated

MOST_TITLES = 3


def guests_belongings(request: HttpRequest) -> list[str]:
    return [] if request.user.is_authenticated else belongings_of(current_golfer(request))


def belongings_of(guest: Golfer | None) -> list[str]:
    """A line for each thing."""
    if guest is None:
        return []
    events = Event.objects.filter(group__in=seasons_run_by(guest), group__removed=False, number=1).order_by(
        "-pk"
    )
    titles = list(events.values_list("title", flat=True))
    organised = gettext("The event “%(title)s”, as its organiser")
    lines = [organised % {"title": isolated(title)} for title in titles[:MOST_TITLES]]
    if (more := len(titles) - MOST_TITLES) > 0:
        lines.append(ngettext("%(count)d more event", "%(count)d more events", more) % {"count": more})
    in_group = gettext("The group “%(title)s”, as “%(name)s”")
    groups = list(held_members(guest).current().exclude(group__title="").values_list("group__title", "name"))
    lines += [
        in_group % {"title": isolated(title), "name": isolated(name)} for title, name in groups[:MOST_TITLES]
    ]
    if (more := len(groups) - MOST_TITLES) > 0:
        lines.append(ngettext("%(count)d more group", "%(count)d more groups", more) % {"count": more})
    if places := guest.claims.granted().filter(member__group__title="").count():
        line = ngettext("%(count)d place at a table or event", "%(count)d places at tables or events", places)
        lines.append(line % {"count": places})
    if matches := guest.seats.without_unplayed().count():
        last = guest.seats.exclude(name="").order_by("pk").last()
        lines.append(_matches(matches, last.name if last else ""))
    if pads := guest.pads.count():
        lines.append(ngettext("%(count)d score pad", "%(count)d score pads", pads) % {"count": pads})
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
