from datetime import date

from django.conf import settings
from django.db import models
from django.utils import timezone


def today() -> date:
    return timezone.now().date()


class Golfer(models.Model):
    """A person who plays: a guest, or a player with an account. Delete one with `delete_golfers`."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="golfer")
    last_visit = models.DateField(default=today)  # kept up for guests, whose cookies expire
    played_on = models.DateField(null=True, db_index=True)  # the day of their latest move

    def __str__(self) -> str:
        return self.user.get_username() if self.user else "A guest"
