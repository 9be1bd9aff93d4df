from typing import Any

from django.core.management.base import BaseCommand

from leaderboard.standings import recount_everyone


class Command(BaseCommand):
    help = "Work out every leaderboard again from the stored matches. Safe while the site is running."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Standings rebuilt: {recount_everyone():,}")
