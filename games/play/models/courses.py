from datetime import UTC, datetime, time, timedelta

from django.db import models
from django.utils import timezone

from games.play.formats import VARIANT_CHOICES


class Course(models.Model):
    """Deals fixed beforehand, so that several matches can be played on the same cards."""

    variant = models.CharField(max_length=8, choices=VARIANT_CHOICES)
    decks = models.JSONField()  # for each hole, the card codes top first
    day = models.DateField(null=True)  # of a daily course
    closes_at = models.DateTimeField(null=True)  # of an event's, once it has a time or has been closed
    total_to_beat = models.SmallIntegerField(null=True)  # of a challenge's. It outlasts the challenger

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "variant"], name="one_course_a_day")]

    def __str__(self) -> str:
        return f"Course {self.pk}"

    @property
    def closes(self) -> datetime | None:
        """From then nobody can enter, and a finish is too late for a place."""
        return datetime.combine(self.day + timedelta(days=1), time.min, UTC) if self.day else self.closes_at

    @property
    def closed(self) -> bool:
        return self.closed_by(timezone.now())

    def closed_by(self, moment: datetime) -> bool:
        return self.closes is not None and self.closes <= moment

    def places(self, finished_at: datetime | None) -> bool:
        """Whether an attempt finished then is in time for a place."""
        return finished_at is not None and not self.closed_by(finished_at)
