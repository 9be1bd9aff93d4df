from typing import Any

from django.core.management import BaseCommand, CommandError

from golfsite.hosting.outdated_reviews import review_batch
from leaderboard.standings import recount_everyone


class Command(BaseCommand):
    help = "Review every hole that has no review or an older evaluator's now, then rebuild the standings."

    def handle(self, *args: Any, **options: Any) -> None:
        done = failed = before = 0
        while batch := review_batch(before):
            done, failed, before = done + batch.reviewed, failed + len(batch.faults), batch.oldest
            for fault in batch.faults:
                self.stderr.write(f"Skipped: {fault}")
        self.stdout.write(f"Holes reviewed: {done}")
        self.stdout.write(f"Standings rebuilt: {recount_everyone():,}")
        if failed:
            raise CommandError(f"Holes that could not be reviewed: {failed}")
