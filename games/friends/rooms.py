"""Every write to a waiting room, from opening it to the deal."""

from django.db import transaction
from django.utils import timezone

from games.bots.levels import Level
from games.coach.handicap import playing_handicap
from games.engine.moves import IllegalMoveError, MalformedMoveError
from games.engine.variants import SEATS
from games.friends.forms import Terms
from games.friends.models import Sitting
from games.lobby.codes import TABLE_CODE_LENGTH, new_short_code
from games.play.kinds import FRIENDS
from games.play.locks import lock_golfer, lock_match
from games.play.models import Golfer, Match, Seat
from games.play.pressing import note_press
from games.play.saving import StaleTableError, save_table
from games.play.seating import rename_computers, save_room, unseat
from games.words.names import free_name, unused_computer_name
from games.words.players import Sitter

ADD = {f"add {level}": level for level in Level}
REMOVE = "remove "  # then the seat's id, since numbers change as people come and go
START = "start"
READY = "ready"  # for a rematch


class NoSeatError(Exception):
    """The table is full, or it has been dealt."""


def new_room(terms: Terms, code: str, number: int = 1) -> Match:
    match = Match.objects.create(kind_key=FRIENDS.key, opponents=0, hole_number=0, state={}, **terms.columns)
    Sitting.objects.create(match=match, code=code, number=number)
    return match


@transaction.atomic
def open_table(host: Golfer, name: str, terms: Terms) -> Match:
    while Sitting.latest(code := new_short_code(TABLE_CODE_LENGTH)):
        pass
    match = new_room(terms, code)
    _seat_person(match, host, name)
    return match


@transaction.atomic
def sit_down(match_id: int, golfer: Golfer, name: str) -> None:
    """A golfer who has a seat already keeps it, and has then said yes to a rematch."""
    match = lock_match(match_id)
    if seat := next((seat for seat in match.seating if seat.golfer_id == golfer.pk), None):
        if seat.invited and not match.dealt:
            _press(seat, READY)
    elif match.dealt or is_full(match):
        raise NoSeatError
    else:
        _seat_person(match, golfer, name)
        save_room(match)


def carried_over(seat: Seat) -> dict[str, object]:
    """The columns that its person takes along to the table's next match."""
    return {"earlier_wins": seat.wins, "reminded_at": seat.reminded_at}


def is_full(match: Match) -> bool:
    return len(match.seating) >= SEATS[-1]


def presses_on_offer(seat: Seat) -> list[str]:
    match = seat.match
    if seat.invited:
        return [READY]
    if not seat.is_host:
        return []
    removals = [f"{REMOVE}{other.pk}" for other in match.seating if other != seat]
    return [*([] if is_full(match) else ADD), *removals, *([START] if len(match.seating) in SEATS else [])]


@transaction.atomic
def press_in_room(seat: Seat, pressed: str) -> None:
    """Raises StaleTableError if the room has changed since `seat` was loaded."""
    if lock_match(seat.match_id).revision != seat.match.revision:
        raise StaleTableError
    if pressed not in presses_on_offer(seat):
        known = pressed in (*ADD, START, READY) or pressed.startswith(REMOVE)
        raise (IllegalMoveError if known else MalformedMoveError)(f"{pressed!r:.30} cannot be pressed")
    _press(seat, pressed)


@transaction.atomic
def change_terms(host: Seat, terms: Terms) -> bool:
    """Returns whether it was still theirs to change."""
    match = lock_match(host.match_id)
    if match.dealt or match.host != host:
        return False
    Match.objects.filter(pk=match.pk).update(**terms.columns)
    save_room(match)
    return True


def _press(seat: Seat, pressed: str) -> None:
    match = seat.match
    note_press(seat, pressed)
    if pressed.startswith(REMOVE):
        unseat(match, next(other for other in match.seating if pressed == f"{REMOVE}{other.pk}"))
    elif pressed in ADD:
        _add_seat(match, unused_computer_name(other.name for other in match.seating), level=ADD[pressed])
        save_room(match)
    elif pressed == START or _all_have_said_yes(match):
        _deal(match)
    else:
        save_room(match)


def _all_have_said_yes(match: Match) -> bool:
    return len(match.seating) in SEATS and not any(seat.invited for seat in match.seating)


def _deal(match: Match) -> None:
    match.started_at = timezone.now()
    match.save(update_fields=["started_at"])
    if match.net:
        for seat in match.seating:
            seat.handicap = playing_handicap(seat)
            seat.save(update_fields=["handicap"])
    save_table(match, match.play_on(match.first_deal()))


def _seat_person(match: Match, golfer: Golfer, name: str) -> None:
    lock_golfer(golfer.pk)  # so that they are not merged or deleted meanwhile
    before = golfer.seats.filter(match__sitting__code=match.sitting.code).order_by("match").last()
    carried = carried_over(before) if before else {}
    name = free_name(name, [seat.name for seat in match.seating if seat.sitter is not Sitter.COMPUTER])
    _add_seat(match, name, golfer=golfer, choices_revision=match.revision, **carried)
    rename_computers(match)


def _add_seat(match: Match, name: str, **holder: object) -> None:
    match.seating.append(Seat.objects.create(match=match, number=len(match.seating), name=name, **holder))
