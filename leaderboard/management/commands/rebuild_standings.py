import time
from contextlib import suppress
from typing import Any

from django.core.management.base import BaseCommand
from django.db import connection

from games.play.models import Golfer
from leaderboard.models import Standing
from leaderboard.standings import recount


class Command(BaseCommand):
    help = "Work out every leaderboard again from the stored matches. Safe while the site is running."

    def handle(self, *args: Any, **options: Any) -> None:
        for pk in Golfer.objects.values_list("pk", flat=True):
            began = time.monotonic()
            with suppress(Golfer.DoesNotExist):  # merged or deleted meanwhile
                recount(Golfer(pk=pk))
            if connection.vendor == "sqlite":
                # Its writers do not queue, so a press gets in only if the lock is often free.
                time.sleep(time.monotonic() - began)
        self.stdout.write(f"Standings rebuilt: {Standing.objects.count():,}")
