"""Home. Its first screen has what waits for the visitor, and then the three ways to play."""

from datetime import timedelta

from django.core.paginator import Paginator
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.contests.challenges.selectors import news
from games.contests.commentary import for_listing, warning_for
from games.contests.daily.streaks import streak
from games.contests.events.selectors import events, events_of
from games.engine.variants import EIGHT, FOUR, NINE, SIX
from games.friends.agenda import lines
from games.groups.claims import to_answer
from games.groups.membership import held_members
from games.play.attendance import note_look
from games.play.models import Claim, Golfer, Member
from games.play.visitors import current_golfer, held_seats, own_seats, remembered_formats, usual_game
from games.scorepad.card import Card
from games.scorepad.selectors import pads_of
from golfsite.accounts.keys import is_let_in
from golfsite.models import Club
from golfsite.pages import waits
from golfsite.pages.track_record import track_record

MOST_WAITING = 4  # on the first screen
MOST_GROUPS_FIRST = 2  # any more would push Play off it
UNFINISHED_ON_HOME = 5
EVENTS_ON_HOME = 3
RECENT = timedelta(days=1)  # a pad or a challenge's result that is older no longer comes first


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    golfer, club = current_golfer(request), Club.current()
    members = list(held_members(golfer).current().select_related("group")) if golfer else []
    record, things = track_record(golfer), _things(request, golfer, members)
    events_page = Paginator(events_of(golfer), EVENTS_ON_HOME).page(1)
    context = {
        **things,
        **_games(request),
        "newcomer": not (record or things["busy"]),
        "claims": _claims(request, golfer, members),
        "could_lose": record or any(things.values()) or events_page or is_let_in(request),
        "club": club,
        "pinned": club.pinned_event_id
        and events().filter(group=club.pinned_event_id).order_by("number").last(),
        "record": record,
        "streak": streak(golfer if record else None),
        "won": sum(each.won for each in record),
        "played": sum(each.played for each in record),
        "events": events_page,
    }
    return render(request, "pages/home.html", context)


def _games(request: HttpRequest) -> dict[str, object]:
    formats, game = remembered_formats(request), usual_game(request)
    usual = formats[game.key]
    return {
        "usual": usual,
        # A quick round is always one tap away, and so is a full match for someone who last played one.
        "other_length": usual._replace(length=game.ranked_lengths[0] if usual.length == 1 else 1),
        "other_games": [formats[each.key] for each in (SIX, FOUR, EIGHT, NINE) if each != game],
    }


def _things(request: HttpRequest, golfer: Golfer | None, members: list[Member]) -> dict[str, object]:
    """Each has one row. The most pressing are `waiting`, and the rest are further down."""
    longest_waiting, since = F("waited_for_since").asc(nulls_last=True), timezone.now() - RECENT
    in_play = held_seats(request).playing().with_matches().order_by(longest_waiting, "-invited", "-pk")
    seats = Paginator(for_listing(in_play), MOST_WAITING + UNFINISHED_ON_HOME).page(1)
    groups = lines(list({each.group_id: each for each in members if each.group.title}.values()), golfer)
    pad, attempts = pads_of(golfer).first(), news(own_seats(request))
    cards = [Card(pad)] if pad else []
    alone = [
        seat
        for seat in seats
        if not (seat.match.kind.among_friends or warning_for(seat) or waits.is_awaited(seat))
    ]
    pressing = [
        *(waits.match_row(seat) for seat in seats if waits.is_awaited(seat)),
        *(waits.action_row(line) for line in groups if line.waits),
        *(waits.pad_row(card) for card in cards if not card.finished and card.pad.started_at > since),
        *(waits.challenge_row(each) for each in attempts if each.ended_at and each.ended_at > since),
        *map(waits.match_row, alone[:1]),
    ][:MOST_WAITING]
    unfinished = [row for row in map(waits.match_row, seats) if row not in pressing]
    others = [*map(waits.pad_row, cards), *map(waits.challenge_row, attempts)]
    return {
        "waiting": pressing,
        "busy": len(pressing or groups) > 1,  # which leaves no room for a newcomer's links
        "groups_lead": not pressing and 0 < len(groups) <= MOST_GROUPS_FIRST,
        "groups": [
            waits.group_row(line, told=not line.waits or waits.action_row(line) in pressing)
            for line in groups
        ],
        "unfinished": unfinished[:UNFINISHED_ON_HOME],
        "all_unfinished": seats.paginator.count * (seats.has_next() or len(unfinished) > UNFINISHED_ON_HOME),
        "others": [row for row in others if row not in pressing],
    }


def _claims(request: HttpRequest, golfer: Golfer | None, members: list[Member]) -> list[Claim]:
    claims = to_answer(golfer, *(member.group_id for member in members)) if members else []
    for member in members:
        if not member.group.title and any(each.member.group_id == member.group_id for each in claims):
            note_look(request, member=member)  # its group has no page of its own
    return claims
