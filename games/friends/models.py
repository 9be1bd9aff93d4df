from datetime import timedelta
from typing import Any

from django.db import models
from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone

from games.lobby.codes import TABLE_CODE_LENGTH, spoken_code
from games.play.changes import table_changed
from games.play.models import Announcement, Golfer, Match, Seat, new_code
from games.play.signals import vacated

WATCHED_AFTERWARDS = timedelta(days=1)


class Sitting(models.Model):
    """One match at a friends' table. Its rematches have the same code, so one link serves for them all."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="sitting")
    code = models.CharField(max_length=TABLE_CODE_LENGTH)
    number = models.PositiveIntegerField(default=1)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["code", "number"], name="one_sitting_of_each_number")]

    def __str__(self) -> str:
        return f"Sitting {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.code])

    @classmethod
    def latest(cls, code: str) -> "Sitting | None":
        return cls.objects.filter(code=code).select_related("match").order_by("number").last()

    @property
    def spoken_code(self) -> str:
        return spoken_code(self.code)

    @property
    def watching_has_ended(self) -> bool:
        """From then on, its players choose who reads the match, by sharing it."""
        since = timezone.now() - WATCHED_AFTERWARDS
        return all(seat.ended_at and seat.ended_at <= since for seat in self.match.seating)


class SeatLink(models.Model):
    """Gives a guest's seat to whoever opens it, once."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="link")
    guest = models.ForeignKey(Golfer, models.CASCADE, related_name="+")  # so that it ends if they sign in
    code = models.CharField(max_length=14, unique=True, default=new_code)
    by_host = models.BooleanField()  # or else by the guest, for another device of theirs
    made_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Link to {self.seat}"

    def get_absolute_url(self) -> str:
        return reverse("seat_link", args=[self.code])


@receiver(vacated)
def withdraw_offer(seat: Seat, **_: Any) -> None:
    """Whoever leaves a rematch no longer wants to play again."""
    code = Sitting.objects.filter(match=seat.match_id).values("code")
    offers = Seat.objects.filter(
        golfer=seat.golfer_id, match__sitting__code__in=code, announcement=Announcement.AGAIN
    )
    for match_id in offers.values_list("match", flat=True):
        table_changed(match_id)
    offers.update(announcement="", announced_hole=None)
