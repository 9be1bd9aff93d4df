"""Every write to a match in play. A press plays and reviews first, and locks only to save."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django.db import transaction
from django.utils import timezone

from games.bots.review import HoleReview
from games.engine.match import Match, result
from games.engine.moves import IllegalMoveError
from games.engine.record import write_hole
from games.play.formats import Format
from games.play.kinds import ORDINARY, Policy
from games.play.locks import lock_golfer, lock_match
from games.play.models import Course, DamagedMatchError, Golfer, HoleScore, Seat, Status, StoredMatch
from games.play.models.seats import rival_total
from games.play.presses import play_computers, press
from games.play.queries import save_next_revision
from games.play.reviews import review_columns, try_review
from games.play.signals import hole_scored
from games.play.state import Table, write_table

COMPUTER_NAMES = ("Mina", "Otis", "Ravi", "Nell", "Hugo")
REMEMBERED_PRESSES = 12


def seat_people(
    people: Mapping[int, Golfer], chosen: Format, policy: Policy = ORDINARY, course: Course | None = None
) -> StoredMatch:
    """Starts a match with `people` in those seats, and the computer in the rest."""
    match = StoredMatch(kind=policy.kind, course=course, **chosen._asdict())
    names = iter(COMPUTER_NAMES)
    match.seating = [
        Seat(match=match, number=number, golfer=people[number])
        if number in people
        else Seat(match=match, number=number, level=chosen.level, name=next(names))
        for number in range(match.seat_count)
    ]
    match.state = write_table(play_computers(match.first_deal(), match.computers))
    with transaction.atomic():
        for pk in sorted(golfer.pk for golfer in people.values()):
            lock_golfer(pk)  # so that none is merged or deleted meanwhile
        match.save()
        Seat.objects.bulk_create(match.seating)
    return match


def start_match(
    golfer: Golfer, chosen: Format, policy: Policy = ORDINARY, course: Course | None = None, number: int = 0
) -> Seat:
    """Starts a match against the computer, and returns the golfer's seat. Seat 0 leads the first hole."""
    return seat_people({number: golfer}, chosen, policy, course).seating[number]


def play_press(seat: Seat, table: Table, pressed: str) -> Table:
    """Applies the seat's press to `table`, then the computer's replies, and stores the outcome."""
    if not seat.playing:
        raise IllegalMoveError("the match is over for this seat")
    match = seat.match
    after = play_computers(press(table, seat.number, pressed, match.deck_for), match.computers)
    match.presses = _latest_presses(seat, pressed)
    save_table(match, after)
    return after


def save_table(match: StoredMatch, table: Table) -> None:
    """Stores the table as the match's next revision. If its hole is over, that is stored and scored too."""
    played = table.match
    match.state, match.hole_number = write_table(table), played.number
    if not played.hole.over:
        save_next_revision(match)
        return
    review = try_review(played.hole, match.pk, played.number)
    with transaction.atomic():
        save_next_revision(match)
        _store_totals(match, played)
        _store_hole(match, played, review)


@transaction.atomic
def give_up(seat: Seat) -> None:
    """A seat whose match is over already stays as it is."""
    match = lock_match(seat.match_id)
    status = Status.UNPLAYED if match.untouched else Status.GIVEN_UP
    if match.seats.filter(pk=seat.pk).playing().update(status=status, ended_at=timezone.now()):
        continue_without_leaver(match, status)
    seat.refresh_from_db()


def continue_without_leaver(match: StoredMatch, status: Status = Status.GIVEN_UP) -> None:
    """The stand-in plays for a person who has left, or with nobody left it ends. Lock the match first."""
    save_next_revision(match)
    if len(match.computers) == match.seat_count:
        match.seats.playing().update(status=status, ended_at=timezone.now())
        return
    with suppress(DamagedMatchError):  # it must not keep anyone from leaving
        table = match.table()
        if table.to_move in match.computers:
            save_table(match, play_computers(table, match.computers))


@transaction.atomic
def deal_again(seat: Seat, golfer: Golfer) -> Seat:
    """Starts another match of this one's format, giving this one up if it is unfinished."""
    give_up(seat)
    return start_match(golfer, seat.match.format, number=seat.number)


@transaction.atomic
def count_hint(seat: Seat, table: Table) -> None:
    """A hint is not a move, so the revision stays. Two requests at once count as one."""
    if lock_match(seat.match_id).revision == seat.match.revision:
        Seat.objects.filter(pk=seat.pk, hints=seat.hints).update(
            hints=seat.hints + 1,
            hinted_hole=table.match.number,
            hinted_positions=[*seat.hinted_positions[-1:], table.position],
        )


def set_shared(seat: Seat, shared: bool) -> None:
    Seat.objects.filter(pk=seat.pk).update(shared=shared)


def _store_totals(match: StoredMatch, played: Match) -> None:
    totals, now = played.totals, timezone.now()
    for seat in match.seating:
        if seat.abandoned:
            continue  # what the stand-in scores is not theirs
        seat.total, seat.rival_total = totals[seat.number], rival_total(totals, seat.number)
        if played.over and seat.playing:
            seat.status, seat.ended_at = Status(result(totals, seat.number)), now
        seat.save(update_fields=["total", "rival_total", "status", "ended_at"])


def _store_hole(match: StoredMatch, played: Match, review: HoleReview | None) -> None:
    hole = match.holes.create(number=played.number, record=write_hole(played.hole), **review_columns(review))
    # Read afresh, since a hint or a sign-in does not change the revision.
    # Ordered by golfer, since the receiver of `hole_scored` locks each one.
    for seat in match.seats.people().select_related("golfer").order_by("golfer"):
        if seat.golfer and not seat.abandoned:
            score = HoleScore.objects.create(
                seat=seat,
                hole=hole,
                score=played.hole.scores[seat.number],
                hinted=seat.hinted_hole == played.number,
                signed_in=seat.golfer.user_id is not None,
                ended_at=seat.ended_at or timezone.now(),
                strokes_lost=review.strokes_lost(seat.number) if review else None,
            )
            hole_scored.send(HoleScore, score=score)


def _latest_presses(seat: Seat, pressed: str) -> dict[str, Any]:
    match = seat.match
    revisions = map(str, range(match.revision + 1 - REMEMBERED_PRESSES, match.revision))
    earlier = {revision: match.presses[revision] for revision in revisions if revision in match.presses}
    return earlier | {str(match.revision): [seat.number, pressed]}
