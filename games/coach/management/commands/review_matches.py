from collections.abc import Iterator
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command

from games.bots.review import EVALUATOR
from games.play.models import DamagedMatchError, StoredHole
from games.play.reviews import add_review

BATCH = 100


class Command(BaseCommand):
    help = "Review every hole that has no review or an older evaluator's, then rebuild the standings."

    def handle(self, *args: Any, **options: Any) -> None:
        done = failed = 0
        for batch in _waiting():
            reviewed = [hole for hole in batch if self._review(hole)]
            StoredHole.objects.bulk_update(reviewed, ["review", "evaluator", "strokes_lost"])
            done, failed = done + len(reviewed), failed + len(batch) - len(reviewed)
        self.stdout.write(f"Holes reviewed: {done}")
        # Even when there were none, since an earlier run may have been stopped before this.
        call_command("rebuild_standings", stdout=self.stdout, stderr=self.stderr)
        if failed:
            raise CommandError(f"Holes that could not be reviewed: {failed}")

    def _review(self, hole: StoredHole) -> bool:
        hole.evaluator = ""
        try:
            add_review(hole, hole.replay())
        except DamagedMatchError as fault:
            self.stderr.write(f"Skipped: {fault}")
        return hole.evaluator == EVALUATOR


def _waiting() -> Iterator[list[StoredHole]]:
    """A batch at a time, so that no lock is held while the thinking is done."""
    stale = StoredHole.objects.exclude(evaluator=EVALUATOR, review__isnull=False)
    holes = stale.select_related("match").defer("match__state").order_by("pk")
    after = 0
    while batch := list(holes.filter(pk__gt=after)[:BATCH]):
        yield batch
        after = batch[-1].pk
