from datetime import timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.lobby.codes import TABLE_CODE_LENGTH, spoken_code
from games.play.models import Group, Match

WATCHED_AFTERWARDS = timedelta(days=1)


class Sitting(models.Model):
    """One match of a group's, with the code by which others sit down or watch.

    Until the group has a title its tables share a code, which is the only way in. Afterwards each has its
    own, so that a link which was sent to a watcher never lets them into the group.
    """

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="sitting")
    group = models.ForeignKey(Group, models.PROTECT, related_name="sittings")
    code = models.CharField(max_length=TABLE_CODE_LENGTH, db_index=True)

    def __str__(self) -> str:
        return f"Sitting {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.code])

    @classmethod
    def latest(cls, code: str) -> "Sitting | None":
        return cls.objects.filter(code=code).select_related("match", "group").order_by("pk").last()

    @property
    def spoken_code(self) -> str:
        return spoken_code(self.code)

    @property
    def watching_has_ended(self) -> bool:
        """From then on, its players choose who reads the match, by sharing it."""
        since = timezone.now() - WATCHED_AFTERWARDS
        return all(seat.ended_at and seat.ended_at <= since for seat in self.match.seating)
