from contextlib import suppress
from typing import Any

from django.core.management.base import BaseCommand

from games.play.batches import taking_turns
from games.play.models import Golfer
from leaderboard.models import Standing
from leaderboard.standings import recount


class Command(BaseCommand):
    help = "Work out every leaderboard again from the stored matches. Safe while the site is running."

    def handle(self, *args: Any, **options: Any) -> None:
        for pk in Golfer.objects.values_list("pk", flat=True):
            with taking_turns(), suppress(Golfer.DoesNotExist):  # merged or deleted meanwhile
                recount(Golfer(pk=pk))
        self.stdout.write(f"Standings rebuilt: {Standing.objects.count():,}")
