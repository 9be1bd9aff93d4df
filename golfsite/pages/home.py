from django.core.paginator import Paginator
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.contests.challenges.selectors import news
from games.contests.commentary import for_listing, warning_for
from games.contests.daily.streaks import streak
from games.contests.events.selectors import events, events_of
from games.engine.variants import VARIANTS
from games.friends.agenda import lines
from games.groups.claims import to_answer
from games.groups.membership import held_members
from games.play.attendance import note_look
from games.play.formats import Format
from games.play.kinds import EVENT
from games.play.models import Seat, SeatQuerySet
from games.play.visitors import current_golfer, held_seats, own_seats, remembered_formats
from games.scorepad.card import Card
from games.scorepad.selectors import pads_of
from games.table.viewers import Viewer
from games.words.phrases import as_sentence
from golfsite.accounts.keys import is_let_in
from golfsite.models import Club
from golfsite.pages.track_record import track_record
from golfsite.pages.waits import time_left, whose_turn

UNFINISHED_ON_HOME = 5
EVENTS_ON_HOME = 3
TURNS_ON_HOME = 3  # more would push Play off a phone's first screen


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    seats, golfer = own_seats(request), current_golfer(request)
    longest_waiting = F("waited_for_since").asc(nulls_last=True)
    unfinished = held_seats(request).playing().with_matches().order_by(longest_waiting, "-invited", "-pk")
    page = Paginator(for_listing(unfinished), TURNS_ON_HOME + UNFINISHED_ON_HOME).page(1)
    waiting = _unfinished_by_format(seats) if page else {}
    games = {
        key: {
            "format": chosen,
            "waiting": waiting.get(chosen),
            # A quick round is always one tap away, and so is a full match for someone who last played one.
            "other_length": chosen._replace(
                length=VARIANTS[key].ranked_lengths[0] if chosen.length == 1 else 1
            ),
        }
        for key, chosen in remembered_formats(request).items()
    }
    awaited = list(filter(_is_awaited, page))
    turns = awaited[:TURNS_ON_HOME]
    others = [seat for seat in page if seat not in turns][:UNFINISHED_ON_HOME]
    record, club = track_record(golfer), Club.current()
    members = list(held_members(golfer).current().select_related("group")) if golfer else []
    in_groups = {member.group_id: member for member in members if member.group.title}
    events_page = Paginator(events_of(golfer), EVENTS_ON_HOME).page(1)
    pad = pads_of(golfer).first()
    claims = to_answer(golfer, *(member.group_id for member in members)) if members else []
    for member in members if claims else ():
        if not member.group.title and any(each.member.group_id == member.group_id for each in claims):
            note_look(request, member=member)  # its group has no page of its own
    context = {
        "last_pad": pad and Card(pad),
        "groups": lines(list(in_groups.values()), golfer),
        "claims": claims,
        "could_lose": record or page or pad or in_groups or events_page or is_let_in(request),
        "club": club,
        "pinned": club.pinned_event_id
        and events().filter(group=club.pinned_event_id).order_by("number").last(),
        "record": record,
        "streak": streak(golfer if record else None),
        "won": sum(each.won for each in record),
        "played": sum(each.played for each in record),
        "games": games,
        "your_turn": list(map(_in_list, turns)),
        "unfinished": [(*_in_list(seat), _warning(seat)) for seat in others],
        "unfinished_count": page.paginator.count,
        "more_unfinished": page.paginator.count > len(turns) + len(others),
        "challenge_news": news(seats),
        "events": events_page,
    }
    return render(request, "pages/home.html", context)


def _unfinished_by_format(seats: SeatQuerySet) -> dict[Format, str]:
    """The code of the latest, in each format that the player chose."""
    chosen = seats.playing().where_kind(lambda kind: kind.player_chooses_format).order_by("pk")
    return {Format(*row): code for *row, code in chosen.formats("match__code")}


def _is_awaited(seat: Seat) -> bool:
    if seat.match.kind is EVENT:  # a room may be waiting
        return not warning_for(seat)
    return any(each.waited_for_since for each in seat.on_device) or (seat.invited and not seat.match.dealt)


def _in_list(seat: Seat) -> tuple[Viewer, str, str]:
    viewer = Viewer(seat)
    return viewer, whose_turn(viewer), time_left(viewer)


def _warning(seat: Seat) -> str:
    warning = warning_for(seat)
    return warning and as_sentence(warning)
