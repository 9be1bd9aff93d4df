"""The two ways to play in a group. Only a POST starts anything."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.contests.events.entering import NoEntryError
from games.contests.events.rounds import play_round
from games.friends import tables
from games.friends.views.groups.visits import for_members, render_for
from games.groups.members import RemovedError
from games.groups.membership import Membership
from games.play.limits import Started, count_started
from games.play.visitors import held_seats


@require_http_methods(["GET", "HEAD", "POST"])
@for_members
def table(request: HttpRequest, membership: Membership) -> HttpResponse:
    group = membership.member.group
    if request.method != "POST" or not group.title:
        return redirect(group)
    count_started(request, Started.MATCHES)
    try:
        return redirect(tables.take_seat(membership.member))
    except (RemovedError, tables.NoSeatError):
        why = _("You were removed from the table that is open. You can sit at the next one.")
        return render_for(request, membership, "refusal.html", 409, why=why)


@require_http_methods(["GET", "HEAD", "POST"])
@for_members
def round_(request: HttpRequest, membership: Membership) -> HttpResponse:
    if request.method != "POST":
        return redirect(membership.member.group)
    count_started(request, Started.MATCHES)
    try:
        attempt = play_round(membership.member)
    except NoEntryError:
        why = _("This group has no rounds. Whoever runs it can turn them on.")
    else:
        if held_seats(request).filter(pk=attempt.pk).exists():
            return redirect(attempt)
        why = _("You began this round in your other browser, before the two were merged.")
    return render_for(request, membership, "refusal.html", 409, why=why)
