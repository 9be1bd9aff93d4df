"""The columns of a seat that matter only among friends."""

from datetime import timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import pgettext_lazy

FAIR_WAIT = timedelta(minutes=1)  # with no clock, before the others may call on the stand-in


class Reaction(models.TextChoices):
    NICE = "nice", pgettext_lazy("reaction", "Nice!")
    OUCH = "ouch", pgettext_lazy("reaction", "Ouch!")
    LUCKY = "lucky", pgettext_lazy("reaction", "Lucky!")
    THANKS = "thanks", pgettext_lazy("reaction", "Thanks")
    GOOD_GAME = "good game", pgettext_lazy("reaction", "Good game")


class Announcement(models.TextChoices):
    LEFT = "left"
    AGAIN = "again"


class AmongFriends(models.Model):
    # These change only with the match's revision, and are saved with it. See `save_waits`.
    choices_revision = models.PositiveIntegerField(null=True)  # at which its choices last changed
    waited_for_since = models.DateTimeField(null=True)  # while the table waits for this person
    grace_until = models.DateTimeField(null=True)  # once in a turn, if they got back after its time ran out
    stood_in = models.BooleanField(default=False, db_default=False)  # for them, since their last press
    timeouts = models.PositiveSmallIntegerField(default=0, db_default=0)  # in a row
    handed_over = models.BooleanField(default=False, db_default=False)  # to the stand-in, until they return
    invited = models.BooleanField(default=False, db_default=False)  # to a rematch, and has not yet answered

    present_until = models.DateTimeField(null=True)
    reminded_at = models.DateTimeField(null=True)
    reaction = models.CharField(max_length=12, choices=Reaction, blank=True, default="", db_default="")
    reacted_at = models.DateTimeField(null=True)
    announcement = models.CharField(
        max_length=12, choices=Announcement, blank=True, default="", db_default=""
    )
    announced_hole = models.PositiveSmallIntegerField(null=True)

    class Meta:
        abstract = True

    @property
    def left(self) -> bool:
        """Whether they chose to, rather than simply stayed away."""
        return self.announcement == Announcement.LEFT

    @property
    def away(self) -> bool:
        """Whether they have no page open."""
        return self.present_until is None or self.present_until <= timezone.now()
