from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command

from games.contests.events.accounts import without_entrants
from games.contests.events.models import Season
from games.play.batches import delete_in_batches
from games.play.deleting import delete_golfers, unused_courses
from games.play.models import Course, Golfer, today
from golfsite.hosting import cache
from golfsite.models import Receipt


class Command(BaseCommand):
    help = "Deletes expired sessions, limits and receipts, guests who cannot return, and what is unused."

    def handle(self, **options: Any) -> None:
        call_command("clearsessions")
        cache.delete_expired()
        # A cookie runs from the last request on the day of the last visit.
        expired = today() - timedelta(seconds=settings.SESSION_COOKIE_AGE, days=1)
        known = set(Course.objects.values_list("pk", flat=True))  # some go with their guests
        guests = delete_in_batches(Golfer.objects.filter(user=None, last_visit__lt=expired), delete_golfers)
        delete_in_batches(Receipt.objects.filter(sent_at__date__lt=expired))
        delete_in_batches(without_entrants(Season.objects.filter(organiser=None)))
        delete_in_batches(unused_courses())
        courses = len(known.difference(Course.objects.values_list("pk", flat=True)))
        self.stdout.write(f"Deleted {guests:,} guests and {courses:,} courses.")
