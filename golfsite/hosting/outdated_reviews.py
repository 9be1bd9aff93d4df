"""Replaces the reviews that are missing or an earlier Pro's, and all that was counted from them."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet

from games.bots.review import EVALUATOR, HoleReview
from games.contests.events.models import Event
from games.contests.events.results import store_results_of
from games.engine.hole import Hole
from games.play.changes import standings_changed
from games.play.locks import lock_golfers, lock_match
from games.play.models import DamagedMatchError, FinishedHole, Golfer, HoleScore, Match, Seat, UnfinishedHole
from games.play.reviews import loss_columns, review_columns, score_columns, try_review
from leaderboard.standings import count_reviews

MATCHES_AT_ONCE = 5
OUTDATED = ~Q(evaluator=EVALUATOR) | Q(review__isnull=True)


class Batch(NamedTuple):
    oldest: int  # the id of its earliest match
    reviewed: int  # holes
    faults: list[str]


def review_batch(before: int = 0) -> Batch | None:
    """The latest matches below that id which need it, if any do. The latest count for most."""
    finished = FinishedHole.objects.filter(OUTDATED).values_list("match", flat=True)
    unfinished = UnfinishedHole.objects.exclude(evaluator=EVALUATOR).values_list("seat__match", flat=True)
    if before:
        finished, unfinished = finished.filter(match__lt=before), unfinished.filter(seat__match__lt=before)
    found = {
        *finished.order_by("-match").distinct()[:MATCHES_AT_ONCE],
        *unfinished.order_by("-seat__match").distinct()[:MATCHES_AT_ONCE],
    }
    if not (ids := sorted(found)[-MATCHES_AT_ONCE:]):
        return None
    # A closed round keeps the points lost that it closed on.
    store_results_of(Event.objects.filter(course__matches__in=ids))
    faults: list[str] = []
    reviewed = sum(_review_match(match, faults) for match in Match.objects.filter(pk__in=ids))
    return Batch(ids[0], reviewed, faults)


def has_outdated_reviews(golfer: Golfer) -> bool:
    finished = FinishedHole.objects.filter(OUTDATED, scores__seat__golfer=golfer)
    unfinished = UnfinishedHole.objects.filter(seat__golfer=golfer).exclude(evaluator=EVALUATOR)
    return finished.exists() or unfinished.exists()


def _review_match(match: Match, faults: list[str]) -> int:
    """No lock is held while the thinking is done."""
    changes: list[tuple[QuerySet[Any], dict[str, Any]]] = []
    reviewed = 0
    for stored, hole, review in _fresh_reviews(match, faults):
        changes += _changes(stored, hole, review)
        reviewed += 1
    with suppress(Match.DoesNotExist), transaction.atomic():  # it may be deleted meanwhile
        lock_match(match.pk)
        seats = Seat.objects.people().filter(match=match)
        lock_golfers(Golfer.objects.filter(pk__in=seats.values("golfer")))
        for rows, columns in changes:
            rows.update(**columns)
        for seat in seats.select_related("match__course", "golfer"):
            count_reviews(seat)
        standings_changed(match.course_id)
    return reviewed


def _fresh_reviews(
    match: Match, faults: list[str]
) -> Iterator[tuple[FinishedHole | UnfinishedHole, Hole, HoleReview]]:
    unfinished = UnfinishedHole.objects.filter(seat__match=match).exclude(evaluator=EVALUATOR)
    outdated: list[FinishedHole | UnfinishedHole] = [*match.holes.filter(OUTDATED), *unfinished]
    try:
        scorecard = match.table().scorecard
    except DamagedMatchError as fault:
        faults.append(str(fault))
        return
    for stored in outdated:
        try:
            hole = stored.replay()
        except DamagedMatchError as fault:
            faults.append(str(fault))
            continue
        score = stored.match_score(match, scorecard)
        if review := try_review(hole, score, stored.stand_in_moves, match.pk):
            yield stored, hole, review
        else:
            faults.append(f"hole {stored.number} of match {match.pk} could not be judged")


def _changes(
    stored: FinishedHole | UnfinishedHole, hole: Hole, review: HoleReview
) -> Iterator[tuple[QuerySet[Any], dict[str, Any]]]:
    if isinstance(stored, UnfinishedHole):
        seat = stored.seat
        aided = seat.hinted_moves(stored.number), stored.stand_in_moves
        # One that was over when it was left has its own score.
        lost = {} if hole.over else loss_columns(review, hole, seat.number, *aided)
        yield (
            UnfinishedHole.objects.filter(pk=stored.pk, revision=stored.revision),
            {"evaluator": EVALUATOR, **lost},
        )
        return
    yield FinishedHole.objects.filter(pk=stored.pk), review_columns(review)
    for score in stored.scores.select_related("seat"):
        columns = score_columns(
            review, hole, score.seat.number, score.hinted_moves or (), stored.stand_in_moves
        )
        yield HoleScore.objects.filter(pk=score.pk), columns
