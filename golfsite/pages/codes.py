"""The one box that takes the code of a friends' table, a group or an event, or any link to the site."""

import re

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.contests.events.selectors import by_link, by_short_code
from games.friends.views.groups.visits import find_group
from games.friends.views.invitation import find_table
from games.lobby.codes import GROUP_CODE_LENGTH, read_code
from games.play.limits import seconds_barred_from_codes
from games.table.paths import is_path_on_this_site
from games.table.showing import HtmxRequest


@require_safe
@never_cache
def enter_code(request: HtmxRequest) -> HttpResponse:
    typed = request.GET.get("code", "").strip()
    # An installed site has no address bar to paste into.
    pasted = re.search(rf"{re.escape(request.get_host())}(/(?!join/|event/|group/)\S*)", typed, re.IGNORECASE)
    if pasted and is_path_on_this_site(pasted[1]):
        return redirect(pasted[1])
    event = by_link(typed) or (None if seconds_barred_from_codes(request) else by_short_code(typed))
    if event:
        return redirect(event)
    return (
        find_group(request, typed)
        if len(read_code(typed)) == GROUP_CODE_LENGTH
        else find_table(request, typed)
    )
