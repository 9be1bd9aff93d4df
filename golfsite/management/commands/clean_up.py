from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from games.groups.accounts import pass_on_lost_roles, still_wanted
from games.play.deleting import delete_golfers
from games.play.locks import delete_in_batches
from games.play.models import Course, Golfer, today
from golfsite.hosting import upkeep


class Command(BaseCommand):
    help = "Deletes the guests whose cookies have expired, with their matches, and all else that has expired."

    def handle(self, **options: Any) -> None:
        # A cookie runs from the last request on the day of the last visit.
        expired = today() - timedelta(seconds=settings.SESSION_COOKIE_AGE, days=1)
        known = set(Course.objects.values_list("pk", flat=True))  # some go with their guests
        gone = Golfer.objects.filter(~still_wanted(expired), user=None, last_visit__lt=expired)
        guests = delete_in_batches(gone, delete_golfers)
        pass_on_lost_roles(expired)
        upkeep.delete_expired()
        courses = len(known.difference(Course.objects.values_list("pk", flat=True)))
        self.stdout.write(f"Deleted {guests:,} guests and {courses:,} courses.")
