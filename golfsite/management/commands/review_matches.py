from collections.abc import Iterator
from itertools import chain
from typing import Any, TypeVar

from django.core.management import BaseCommand, CommandError
from django.db.models import QuerySet

from games.bots.review import EVALUATOR, HoleReview
from games.contests.events.models import Event
from games.contests.events.results import store_results_of
from games.play.locks import BATCH
from games.play.models import DamagedMatchError, FinishedHole, UnfinishedHole
from games.play.reviews import replace_reviews, try_review
from leaderboard.standings import recount_everyone

Stored = TypeVar("Stored", FinishedHole, UnfinishedHole)


class Command(BaseCommand):
    help = "Review every hole that has no review or an older evaluator's, then rebuild the standings."

    def handle(self, *args: Any, **options: Any) -> None:
        store_results_of(Event.objects.all())  # with the points lost that they closed on
        done = failed = 0
        for batch in _waiting_finished():
            reviews = {hole.pk: review for hole in batch if (review := self._review(hole, hole.match_id))}
            replace_reviews(reviews)
            done, failed = done + len(reviews), failed + len(batch) - len(reviews)
        for unfinished in _waiting_unfinished():
            if review := self._review(unfinished, unfinished.seat.match_id):
                unchanged = UnfinishedHole.objects.filter(pk=unfinished.pk, revision=unfinished.revision)
                unchanged.update(
                    strokes_lost=review.strokes_lost(unfinished.seat.number), evaluator=EVALUATOR
                )
            done, failed = done + bool(review), failed + (not review)
        self.stdout.write(f"Holes reviewed: {done}")
        # Even when there were none, since an earlier run may have been stopped before this.
        self.stdout.write(f"Standings rebuilt: {recount_everyone():,}")
        if failed:
            raise CommandError(f"Holes that could not be reviewed: {failed}")

    def _review(self, hole: FinishedHole | UnfinishedHole, match_id: int) -> HoleReview | None:
        try:
            return try_review(hole.replay(), hole.stand_in_moves, match_id, hole.number)
        except DamagedMatchError as fault:
            self.stderr.write(f"Skipped: {fault}")
            return None


def _waiting_finished() -> Iterator[list[FinishedHole]]:
    stale = FinishedHole.objects.exclude(evaluator=EVALUATOR, review__isnull=False)
    return _in_batches(stale.select_related("match").defer("match__state"))


def _waiting_unfinished() -> Iterator[UnfinishedHole]:
    stale = UnfinishedHole.objects.exclude(evaluator=EVALUATOR).filter(decisions__gt=0)
    return chain.from_iterable(_in_batches(stale.select_related("seat__match")))


def _in_batches(holes: QuerySet[Stored]) -> Iterator[list[Stored]]:
    """So that no lock is held while the thinking is done."""
    after = 0
    while batch := list(holes.filter(pk__gt=after).order_by("pk")[:BATCH]):
        yield batch
        after = batch[-1].pk
