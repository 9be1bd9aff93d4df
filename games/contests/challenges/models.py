from django.db import models
from django.urls import reverse

from games.play.models import Course, StoredMatch, new_code


class Challenge(models.Model):
    """An invitation to play the deals of a finished match. An attempt is any match on its course."""

    # Not the match's code, which would lead a friend to the challenger's cards once they are shared.
    code = models.CharField(max_length=14, unique=True, default=new_code)
    match = models.OneToOneField(StoredMatch, models.CASCADE, related_name="challenge")
    course = models.OneToOneField(Course, models.PROTECT, related_name="challenge")

    def __str__(self) -> str:
        return f"Challenge {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("invitation", args=[self.code])
