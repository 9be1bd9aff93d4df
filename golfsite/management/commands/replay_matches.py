from typing import Any

from django.core.management import BaseCommand, CommandError

from games.play.models import Golfer, Match
from golfsite.hosting.audit import find_fault
from golfsite.hosting.outdated_reviews import has_outdated_reviews
from leaderboard.standings import is_counted_right


def _is_miscounted(golfer: Golfer) -> bool:
    return not is_counted_right(golfer, reviews_are_current=not has_outdated_reviews(golfer))


class Command(BaseCommand):
    # Form ranks the holes of unfinished matches too, so none is left out.
    help = "Replays every match under the rules, and checks the scores that the boards and stats read."

    def handle(self, **options: Any) -> None:
        matches = Match.objects.select_related("course").prefetch_related("holes", "seats__scores")
        replayed = damaged = 0
        for match in matches.order_by("pk").iterator(chunk_size=200):
            replayed += 1
            if fault := find_fault(match):
                damaged += 1
                self.stdout.write(f"Match {match.pk}: {fault}.")
        if damaged:
            raise CommandError(f"{damaged:,} of {replayed:,} matches are damaged.")
        if miscounted := list(filter(_is_miscounted, Golfer.objects.order_by("pk"))):
            for golfer in miscounted:
                self.stdout.write(f"Golfer {golfer.pk}: their standings differ from their matches.")
            raise CommandError("The matches replay, but the boards are wrong: run rebuild_standings.")
        self.stdout.write(f"All {replayed:,} matches replay.")
