"""Every write to the standings. Each holds the golfer's row, so one golfer's writes take turns."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.db.models import Q

from games.play.formats import Format
from games.play.models import Golfer, Kind, StoredHole, StoredMatch
from leaderboard import counting
from leaderboard.boards import is_shown
from leaderboard.models import Removal, Standing


def count_hole(match: StoredMatch, hole: StoredHole, **_: Any) -> None:
    """Receives `hole_finished`. That holds the write lock, so this reads only what the hole can change."""
    counts_for_form = hole.signed_in and match.kind == Kind.ORDINARY
    if match.length == 1 or match.kind == Kind.CHALLENGE or not (counts_for_form or match.finished):
        return
    # Found through the stored match, since a sign-in may have moved it after it was loaded.
    golfer = _hold(Q(matches=match))
    if match.finished:
        _keep_best(golfer, match)
    if counts_for_form:
        _renew_averages(golfer, match.format)


@transaction.atomic
def recount(golfer: Golfer) -> None:
    """Rebuild all of one golfer's standings from their matches."""
    golfer = _hold(Q(pk=golfer.pk))
    golfer.standings.all().delete()
    _store(golfer, counting.all_standings(golfer))


def is_counted_right(golfer: Golfer) -> bool:
    """A hole may end between the two readings, so a difference is looked at again with the golfer held."""
    if _scores_agree(golfer):
        return True
    with transaction.atomic():
        try:
            return _scores_agree(_hold(Q(pk=golfer.pk)))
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


def _hold(which: Q) -> Golfer:
    # `no_key`, so that the golfer can start another match meanwhile.
    return Golfer.objects.select_for_update(of=["self"], no_key=True).get(which)


def _scores_agree(golfer: Golfer) -> bool:
    earned = {standing.board: standing.strokes for standing in counting.all_standings(golfer)}
    stored = golfer.standings.values_list("board", "strokes")
    return earned == {board: strokes for board, strokes in stored if is_shown(board)}


def _keep_best(golfer: Golfer, match: StoredMatch) -> None:
    earned = list(counting.best_matches(golfer.matches.filter(pk=match.pk)))
    held = golfer.standings.filter(board__in=[standing.board for standing in earned])
    unbeaten = {standing.board for standing in held if standing.strokes <= match.total}
    _store(golfer, (standing for standing in earned if standing.board not in unbeaten))


def _renew_averages(golfer: Golfer, chosen: Format) -> None:
    keys = [board.key for board in counting.average_boards(chosen)]
    held = dict(golfer.standings.filter(board__in=keys).values_list("board", "since"))
    earned = list(counting.averages(golfer, chosen, since=min(held.values(), default=None)))
    if lapsed := held.keys() - {standing.board for standing in earned}:
        golfer.standings.filter(board__in=lapsed).delete()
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
        update_fields=["strokes", "listed", "hinted", "holes", "since", "match"],
    )
