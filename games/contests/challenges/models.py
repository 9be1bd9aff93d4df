from typing import Any

from django.db import models
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.urls import reverse

from games.play.deleting import unused_courses
from games.play.models import Course, Seat, new_code


class Challenge(models.Model):
    """An invitation to play a finished match's deals from the same seat. Attempts are on its course."""

    # Not the match's code, which would lead a friend to the challenger's cards once they are shared.
    code = models.CharField(max_length=14, unique=True, default=new_code)
    seat = models.OneToOneField(Seat, models.CASCADE, related_name="challenge")
    course = models.OneToOneField(Course, models.PROTECT, related_name="challenge")

    def __str__(self) -> str:
        return f"Challenge {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("invitation", args=[self.code])


@receiver(post_delete, sender=Challenge)
def delete_its_course(instance: Challenge, **_: Any) -> None:
    """The copy of the challenger's deals goes with them, unless a friend has played it."""
    unused_courses().filter(pk=instance.course_id).delete()
