"""The reply that shows a table. This is where the hidden cards, and the match that holds them, stop."""

import json

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.middleware import HtmxDetails

from games.bots.hints import hint
from games.engine.table import Table
from games.play.models import Match, Reaction
from games.table.commentary import Commentator, no_comment
from games.table.drawing.felt import Felt, draw_match
from games.table.drawing.motion import steps
from games.table.drawing.talk import sitters_of
from games.table.players import players_at
from games.table.sight import Sight
from games.table.viewers import Viewer
from games.words.friends import Friends
from games.words.matches import SHORT_KIND_NAMES, SHORT_LEVEL_NAMES, game_name
from games.words.notices import Notice
from games.words.prompts import (
    Banner,
    hand_over_prompt,
    hidden_hand_prompt,
    hint_prompt,
    on_trust_prompt,
    prompt,
    prompt_among_friends,
)

# Where the buttons for a turn would be. The one to tell a player takes the room of two.
REACTIONS_THAT_FIT = 4
QUIET = "quiet"  # the cookie that silences the computer players


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails  # set by django-htmx's middleware


def show_table(
    request: HtmxRequest,
    viewer: Viewer,
    table: Table,
    notice: Notice | None = None,
    seen: str = "",
    commentator: Commentator = no_comment,
) -> HttpResponse:
    """With the steps since the progress that the browser has `seen`."""
    match, commentary = viewer.match, commentator(viewer)
    sight = Sight(viewer, table)
    felt = felt_of(sight, notice, commentary.banner)
    # A line fades by itself, and a page that is loaded again for a card in hand would say it twice.
    talks = not request.COOKIES.get(QUIET) and (request.htmx or not felt.view.source)
    acted = steps(felt.view, viewer.names, seen, felt.answer if talks else None)
    context = {
        "url": viewer.url,
        "felt": felt,
        "steps": json.dumps(acted, separators=(",", ":")),
        "commentary": commentary,
        "said": felt.said if talks else None,
        "good_game": Reaction.GOOD_GAME,
        "match_id": match.pk,
        "code": match.code,
        "revision": match.revision,
        "length": match.length,
        "label": SHORT_KIND_NAMES.get(match.kind_key) or (match.level and SHORT_LEVEL_NAMES[match.level]),
        "kind": match.kind,
        "net": match.net,
        "allows_hints": match.allows_hints and not sight.hides_grid,
        "hands_over": sight.hands_over,
        "offers_challenge": viewer.offers_challenge,
        "reviews": [(seat.name, Viewer(seat).page_url("review")) for seat in viewer.on_device],
        "hides_hand": sight.hides_hand,
        "reactions": list(Reaction)[: REACTIONS_THAT_FIT - 2 * bool(commentary.telling)],
    }
    if not request.htmx:
        invitation = match.sitting.get_absolute_url() if match.kind.among_friends else ""
        context |= {"game": game_name(match.rules), "terms": match.terms, "invitation": invitation}
    template = "table/felt.html" if request.htmx else "table/table.html"
    return render(request, template, context, status=notice.status if notice else 200)


def felt_of(sight: Sight, notice: Notice | None = None, banner: Banner | None = None) -> Felt:
    viewer, view = sight.viewer, sight.view
    match, players = viewer.match, players_at(viewer)
    given = None
    if viewer.seat.shows_hint(sight.table) and sight.gets_hints:
        given = hint(sight.knowledge, match.score_after(sight.table.earlier, match.leavers))
    friends = Friends(view, players) if match.kind.among_friends else None
    if sight.hands_over:
        asked = hand_over_prompt(view, players)
    elif sight.hides_hand:
        asked = hidden_hand_prompt()
    elif given:
        asked = hint_prompt(sight.knowledge, players, given)
    elif friends:
        asked = prompt_among_friends(friends, net=match.net)
        asked = on_trust_prompt(view, asked) if sight.on_trust else asked
    else:
        asked = prompt(view, players, net=match.net, banner=banner)
    return draw_match(
        view,
        players,
        asked.led_by(notice),
        hinted=given.move if given else None,
        friends=friends,
        net=match.net,
        sitters=sitters_of(players, seed_of_talk(match), played_to_win=banner is None),
        seed=seed_of_talk(match),
    )


def seed_of_talk(match: Match) -> int:
    """The same for a whole match, and nothing to do with its cards."""
    return match.pk
