"""What can be pressed in a waiting room, and by whom, up to the deal."""

from django.db import transaction
from django.utils import timezone

from games.bots.levels import Level
from games.coach.handicap import give_handicaps
from games.engine.moves import IllegalMoveError, MalformedMoveError
from games.engine.variants import SEATS
from games.friends.forms import Terms
from games.groups.members import mark_left
from games.play.changes import group_changed
from games.play.locks import lock_group, lock_match
from games.play.models import Match, Member, Seat
from games.play.models.among_friends import FAIR_WAIT
from games.play.pressing import note_press
from games.play.saving import StaleTableError, save_table
from games.play.seating import save_room, unseat
from games.words.names import unused_computer_name
from games.words.players import Sitter

ADD = {f"add {level}": level for level in Level}
REMOVE = "remove "  # then the seat's id, since numbers change as people come and go
START = "start"
READY = "ready"  # for a rematch


def is_full(match: Match) -> bool:
    return len(match.seating) >= SEATS[-1]


def seconds_until_missed(seat: Seat) -> float | None:
    """From then nobody need wait for them: they have not answered, or are away from a group's room."""
    match = seat.match
    if seat.invited:
        since = match.started_at
    elif seat.sitter is Sitter.PERSON and match.sitting.group.title and seat.away:
        since = seat.present_until or match.started_at
    else:
        return None
    return max(0.0, (since + FAIR_WAIT - timezone.now()).total_seconds())


def presses_on_offer(seat: Seat, *, runs: bool) -> list[str]:
    """`runs` says whether this browser runs the group. Being a table's host gives no power over a person."""
    match, host = seat.match, seat.match.host
    if seat.invited:
        return [READY]
    removals = [
        f"{REMOVE}{other.pk}"
        for other in match.seating
        if other != seat
        and (
            runs
            or other.shares_with_id == seat.pk
            or (seconds_until_missed(other) == 0 and other.golfer_id)
            or (seat.is_host and (other.invited or other.sitter is Sitter.COMPUTER))
        )
    ]
    deals = seat.is_host or (host is not None and seconds_until_missed(host) == 0)
    return [
        *(ADD if seat.is_host and not is_full(match) else []),
        *removals,
        *([START] if deals and len(match.seating) in SEATS else []),
    ]


@transaction.atomic
def press_in_room(seat: Seat, pressed: str, *, runs: bool) -> None:
    """Raises StaleTableError if the room has changed since `seat` was loaded."""
    match = seat.match
    if lock_match(match.pk).revision != match.revision:
        raise StaleTableError
    if pressed not in presses_on_offer(seat, runs=runs):
        known = pressed in (*ADD, START, READY) or pressed.startswith(REMOVE)
        raise (IllegalMoveError if known else MalformedMoveError)(f"{pressed!r:.30} cannot be pressed")
    note_press(seat, pressed)
    if pressed.startswith(REMOVE):
        _remove(next(other for other in match.seating if pressed == f"{REMOVE}{other.pk}"), seat, runs=runs)
    elif pressed in ADD:
        add_seat(match, unused_computer_name(other.name for other in match.seating), level=ADD[pressed])
        save_room(match)
    elif pressed == START or _all_have_said_yes(match):
        _deal(match)
    else:
        save_room(match)
    group_changed(match.sitting.group_id)


@transaction.atomic
def change_terms(host: Seat, terms: Terms) -> bool:
    """Returns whether it was still theirs to change."""
    match = lock_match(host.match_id)
    if match.dealt or match.host != host:
        return False
    Match.objects.filter(pk=match.pk).update(**terms.columns)
    save_room(match)
    return True


def add_seat(match: Match, name: str, **holder: object) -> None:
    match.seating.append(Seat.objects.create(match=match, number=len(match.seating), name=name, **holder))


def _remove(seat: Seat, by: Seat, *, runs: bool) -> None:
    """Whoever runs the group shuts them out: of this table, or of all of them if it has no title."""
    group = seat.match.sitting.group
    if (
        runs
        and seat.golfer_id
        and not seat.invited
        and by.member
        and seat.member
        and by.member.outranks(seat.member)
    ):
        lock_group(group.pk)
        if group.title:
            Member.objects.filter(pk=seat.member.pk).update(barred_from=seat.match)
        else:
            mark_left(seat.member, removed=True)
    unseat(seat.match, seat, by_choice=False)


def _all_have_said_yes(match: Match) -> bool:
    return len(match.seating) in SEATS and not any(seat.invited for seat in match.seating)


def _deal(match: Match) -> None:
    match.started_at = timezone.now()
    give_handicaps(match)  # even if none comes off, since they say how hard the table is
    match.save(update_fields=["started_at", "handicap_share"])
    Seat.objects.bulk_update(match.seating, ["handicap", "provisional"])
    save_table(match, match.play_on(match.first_deal()))
