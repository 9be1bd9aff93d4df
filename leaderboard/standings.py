"""Every write to the standings. Each locks the golfer, so that one golfer's writes never overlap."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from django.db import transaction

from games.play.formats import Format
from games.play.locks import lock_golfer, pausing_afterwards
from games.play.models import Golfer, HoleScore, Seat
from leaderboard import counting
from leaderboard.boards import Board, Measure, handicap_board
from leaderboard.models import Removal, Standing


def count_score(score: HoleScore, **_: Any) -> None:
    """Receives `hole_scored`. That holds the write lock, so this reads only what the hole can change."""
    seat, match = score.seat, score.seat.match
    boards = counting.boards_entered(seat)
    is_averaged = score.signed_in and match.kind.ranks and not match.house_rules
    if seat.golfer_id is None or not (boards or is_averaged):
        return
    golfer = lock_golfer(seat.golfer_id)
    if boards:
        _keep_best(golfer, seat, boards)
        _keep_points_lost(golfer, seat)
    if is_averaged:
        _renew_averages(golfer, match.format, with_form=match.ranks)


def count_hole_left(seat: Seat, **_: Any) -> None:
    """Receives `hole_left`."""
    if seat.golfer and seat.golfer.user_id and seat.match.kind.ranks:
        _renew_averages(lock_golfer(seat.golfer.pk), seat.match.format, with_form=False)


def count_reviews(seat: Seat) -> None:
    """Once its match has been reviewed again. Lock its golfer first."""
    assert seat.golfer
    _keep_points_lost(seat.golfer, seat)
    count_hole_left(seat)


@transaction.atomic
def recount(golfer: Golfer) -> None:
    """Rebuild all of one golfer's standings from their matches."""
    golfer = lock_golfer(golfer.pk)
    golfer.standings.all().delete()
    _store(golfer, counting.all_standings(golfer))


def recount_everyone() -> int:
    """Safe while the site is running. Returns how many standings there are."""
    for pk in Golfer.objects.values_list("pk", flat=True):
        with pausing_afterwards(), suppress(Golfer.DoesNotExist):  # merged or deleted meanwhile
            recount(Golfer(pk=pk))
    return Standing.objects.count()


def is_counted_right(golfer: Golfer, *, reviews_are_current: bool = True) -> bool:
    """A hole may end between the two readings, so a difference is checked again with the golfer locked.

    The boards that go by points lost are recounted with the reviews, so until then they are not checked.
    """
    unchecked = () if reviews_are_current else (Measure.HANDICAP, Measure.DAILY_LOST)
    if _scores_agree(golfer, unchecked):
        return True
    with transaction.atomic():
        try:
            return _scores_agree(lock_golfer(golfer.pk), unchecked)
        except Golfer.DoesNotExist:
            return True  # merged or deleted meanwhile


@transaction.atomic
def remove_name(golfer: Golfer) -> None:
    Removal.objects.get_or_create(golfer=golfer)
    recount(golfer)


@transaction.atomic
def restore_name(golfer: Golfer) -> None:
    Removal.objects.filter(golfer=golfer).delete()
    recount(golfer)


def _scores_agree(golfer: Golfer, unchecked: Iterable[Measure]) -> bool:
    earned = {(standing.board, standing.points) for standing in counting.all_standings(golfer)}
    differing = earned ^ set(golfer.standings.values_list("board", "points"))
    return all(any(f"/{measure}" in board for measure in unchecked) for board, _ in differing)


def _keep_best(golfer: Golfer, seat: Seat, boards: list[Board]) -> None:
    as_good = golfer.standings.filter(board__in=[board.key for board in boards], points__lte=seat.total)
    unbeaten = set(as_good.values_list("board", flat=True))
    _store(golfer, (counting.match_standing(board, seat) for board in boards if board.key not in unbeaten))


def _keep_points_lost(golfer: Golfer, seat: Seat) -> None:
    boards = counting.boards_entered(seat)
    _store(golfer, (standing for board in boards for standing in counting.points_lost(board, seat)))


def _renew_averages(golfer: Golfer, chosen: Format, *, with_form: bool) -> None:
    """Handicap, and perhaps Form. The golfer leaves a board on which they no longer earn a place."""
    form_keys = [board.key for board in counting.form_boards(chosen)] if with_form else []
    handicap_key = handicap_board(chosen.variant).key
    stored = dict(golfer.standings.filter(board__in=[handicap_key, *form_keys]).values_list("board", "since"))
    earned = list(counting.handicap(golfer, chosen.variant))
    if with_form:
        earned += counting.form(golfer, chosen, since=stored.get(form_keys[0]))
    if lost := stored.keys() - {standing.board for standing in earned}:
        golfer.standings.filter(board__in=lost).delete()
    _store(golfer, earned)


def _store(golfer: Golfer, earned: Iterable[Standing]) -> None:
    if not (standings := list(earned)):
        return
    listed = golfer.user_id is not None and not Removal.objects.filter(golfer=golfer).exists()
    for standing in standings:
        standing.golfer, standing.listed = golfer, listed
    Standing.objects.bulk_create(
        standings,
        update_conflicts=True,
        unique_fields=["golfer", "board"],
        update_fields=["points", "listed", "hinted", "holes", "since", "match"],
    )
