from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db.models import Model, Q, QuerySet

from games.play.models import Course, Golfer, today
from golfsite import cache
from golfsite.models import Receipt

BATCH = 100  # few enough that a press never waits long for the write lock


class Command(BaseCommand):
    help = "Deletes expired sessions, limits and receipts, guests who cannot return, and unused courses."

    def handle(self, **options: Any) -> None:
        call_command("clearsessions")
        cache.delete_expired()
        # A cookie runs from the last request on the day of the last visit.
        expired = today() - timedelta(seconds=settings.SESSION_COOKIE_AGE, days=1)
        guests = _delete(Golfer.objects.filter(user=None, last_visit__lt=expired))
        _delete(Receipt.objects.filter(sent_at__date__lt=expired))
        unused = Course.objects.filter(Q(day=None) | Q(day__lt=today()), matches=None, challenge=None)
        courses = _delete(unused)
        self.stdout.write(f"Deleted {guests:,} guests and {courses:,} courses.")


def _delete(unwanted: QuerySet[Model]) -> int:
    found = list(unwanted.values_list("pk", flat=True))
    for start in range(0, len(found), BATCH):
        unwanted.filter(pk__in=found[start : start + BATCH]).delete()
    return len(found)
