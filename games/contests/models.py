from django.db import models

from games.play.models import Course


class ProScorecard(models.Model):
    """What Pro scores on a course from the player's seat."""

    course = models.OneToOneField(Course, models.CASCADE, primary_key=True, related_name="pro_scorecard")
    scores = models.JSONField()  # by hole
    grids = models.JSONField(default=list)  # by hole, the codes of its cards at the end; not in release 1.0

    def __str__(self) -> str:
        return f"Pro on course {self.pk}"
