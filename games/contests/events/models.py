from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.lobby.codes import EVENT_CODE_LENGTH, spoken_code
from games.play.formats import LEVEL_CHOICES, VARIANT_CHOICES, Format
from games.play.models import Course, Golfer, Seat, SeatQuerySet, new_code
from games.words.names import isolated, shown_name

LONGEST_TITLE = 80
REMOVED_TITLE = gettext_noop("Removed event")  # stored in English, and translated when it is shown


def has_closed(path: str = "") -> Q:
    """Of a round, or of whatever reaches one by `path`."""
    return Q(**{f"{path}course__closes_at__lte": timezone.now()})


class Season(models.Model):
    """An event and the rounds that follow it. Until there is a second, no page calls it a season."""

    organiser = models.ForeignKey(Golfer, models.SET_NULL, null=True, related_name="seasons")
    # By staff. See `moderating`.
    title_held = models.BooleanField(default=False, db_default=False)
    removed = models.BooleanField(default=False, db_default=False)

    def __str__(self) -> str:
        return f"Season {self.pk}"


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

    results_stored = models.BooleanField(default=False, db_default=False)  # see `store_results`

    class Meta:
        constraints = [models.UniqueConstraint(fields=["season", "number"], name="one_round_of_each_number")]

    def __str__(self) -> str:
        return self.full_title

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.code])

    @property
    def format(self) -> Format:
        return Format(self.variant, self.level, self.length, self.opponents, self.house_rules)

    @property
    def full_title(self) -> str:
        title = _(REMOVED_TITLE) if self.title == REMOVED_TITLE else self.title
        if self.number == 1:
            return title
        return _("%(title)s, round %(number)s") % {"title": isolated(title), "number": self.number}

    @property
    def spoken_code(self) -> str:
        return spoken_code(self.short_code)

    def seats(self) -> SeatQuerySet:
        """Those that the organiser has not removed."""
        return Seat.objects.filter(entry__event=self, entry__removed_in=None)

    def is_run_by(self, golfer: Golfer | None) -> bool:
        return golfer is not None and self.season.organiser_id == golfer.pk

    def lock_season(self) -> None:
        """Its entries, results and organiser's changes then come one at a time. Lock any golfer first."""
        Season.objects.select_for_update(no_key=True).get(pk=self.season_id)
        self.refresh_from_db(fields=["results_stored"])
        self.course.refresh_from_db(fields=["closes_at"])


class Entry(models.Model):
    """One player in one round. Once the round has closed, it outlasts their seat and their account."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="entries")
    seat = models.OneToOneField(Seat, models.SET_NULL, null=True, related_name="entry")
    key = models.BigIntegerField()  # in addresses and standings: the id that its seat has, or had
    line = models.PositiveIntegerField()  # entries with the same one add up in the season's table
    removed_in = models.PositiveSmallIntegerField(null=True)  # the round where the organiser pressed Remove

    def __str__(self) -> str:
        return f"Entry {self.pk}"

    @property
    def name(self) -> str:
        if hasattr(self, "result"):
            return self.result.name
        assert self.seat
        return self.seat.name

    @property
    def shown_name(self) -> str:
        return shown_name(self.name)

    @property
    def is_own_attempt(self) -> bool:
        """Whether somebody plays on from it. Not once they are deleted, or a sign-in has made it a spare."""
        return self.seat is not None and not self.seat.extra_attempt

    def in_every_round(self) -> models.QuerySet["Entry"]:
        """The same player's, this one included."""
        theirs = Q(line=self.line) | (Q(seat__golfer=self.seat.golfer_id) if self.seat else Q())
        return Entry.objects.filter(theirs, event__season=self.event.season_id).order_by("event__number")


class RoundResult(models.Model):
    """How an entry stood when its round closed. Only the organiser's removals change its place."""

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="result")
    place = models.PositiveSmallIntegerField(null=True)
    name = models.CharField(max_length=40)
    state = models.CharField(max_length=16)  # an `EntryState`
    holes = models.PositiveSmallIntegerField()
    total = models.SmallIntegerField()
    net = models.SmallIntegerField(null=True)
    points_lost = models.FloatField(null=True)
    scores = models.JSONField()  # by hole

    def __str__(self) -> str:
        return f"Result {self.pk}"
