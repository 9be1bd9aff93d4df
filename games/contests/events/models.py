from django.db import models
from django.urls import reverse

from games.contests.attempts import attempts
from games.play.codes import EVENT_CODE_LENGTH, spoken_code
from games.play.formats import LEVEL_CHOICES, VARIANT_CHOICES, Format
from games.play.models import Course, Golfer, Seat, SeatQuerySet, new_code

LONGEST_TITLE = 80


class Season(models.Model):
    """An event and the rounds that follow it. Until there is a second, no page calls it a season."""

    organiser = models.ForeignKey(Golfer, models.SET_NULL, null=True, related_name="seasons")

    def __str__(self) -> str:
        return f"Season {self.pk}"

    def entries(self, from_round: int = 1) -> SeatQuerySet:
        """The attempts in its rounds, including those that the organiser has removed."""
        return attempts(*self.rounds.filter(number__gte=from_round).values_list("course", flat=True))


class Event(models.Model):
    """One round of a season. Each entrant plays a match of this format on its course."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField(default=1)
    title = models.CharField(max_length=LONGEST_TITLE)
    # For links. Only the short code counts towards the limit on wrong codes, so typing errors block no link.
    code = models.CharField(max_length=14, unique=True, default=new_code)
    short_code = models.CharField(max_length=EVENT_CODE_LENGTH, unique=True)
    course = models.OneToOneField(Course, models.PROTECT, related_name="event")

    variant = models.CharField(max_length=8, choices=VARIANT_CHOICES)
    level = models.CharField(max_length=8, choices=LEVEL_CHOICES)
    length = models.PositiveSmallIntegerField()
    opponents = models.PositiveSmallIntegerField()
    house_rules = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["season", "number"], name="one_round_of_each_number")]

    def __str__(self) -> str:
        return f"Event {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.code])

    @property
    def format(self) -> Format:
        return Format(self.variant, self.level, self.length, self.opponents, self.house_rules)

    @property
    def full_title(self) -> str:
        return f"{self.title}, round {self.number}" if self.number > 1 else self.title

    @property
    def spoken_code(self) -> str:
        return spoken_code(self.short_code)

    def entries(self) -> SeatQuerySet:
        """The seats in its standings."""
        return attempts(self.course_id).filter(removed_entry=None)

    def is_run_by(self, golfer: Golfer | None) -> bool:
        return golfer is not None and self.season.organiser_id == golfer.pk


class RemovedEntry(models.Model):
    """The organiser has taken this attempt out. It is tied to the seat, so it outlasts a sign-in."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="removed_entry")

    def __str__(self) -> str:
        return f"Removal of seat {self.pk}"
