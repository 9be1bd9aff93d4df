from datetime import date, timedelta

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.groups.models import Game, GameResult
from games.lobby.codes import EVENT_CODE_LENGTH, spoken_code
from games.play import locks
from games.play.formats import LEVEL_CHOICES, VARIANT_CHOICES, Format
from games.play.models import Course, Group, Member, Seat, SeatQuerySet, new_code
from games.play.models.groups import LONGEST_TITLE
from games.words.names import isolated, shown_name

REMOVED_TITLE = gettext_noop("Removed event")  # stored in English, and translated when it is shown


def has_closed(path: str = "") -> Q:
    """Of a round, or of whatever reaches one by `path`."""
    return Q(**{f"{path}course__closes_at__lte": timezone.now()})


class Event(models.Model):
    """One round of a group or of an event's season. Each entrant plays this format on its course."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField(default=1)
    title = models.CharField(max_length=LONGEST_TITLE)  # blank in a group, which has its own
    # For links. Only the short code counts towards the limit on wrong codes, so typing errors block no link.
    code = models.CharField(max_length=14, unique=True, default=new_code)
    short_code = models.CharField(max_length=EVENT_CODE_LENGTH, unique=True)
    course = models.OneToOneField(Course, models.PROTECT, related_name="event")

    variant = models.CharField(max_length=8, choices=VARIANT_CHOICES)
    level = models.CharField(max_length=8, choices=LEVEL_CHOICES)
    length = models.PositiveSmallIntegerField()
    opponents = models.PositiveSmallIntegerField()
    house_rules = models.TextField(blank=True)

    game = models.OneToOneField(Game, models.CASCADE, null=True, related_name="round")  # see `store_results`

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "number"], name="one_round_of_each_number")]

    def __str__(self) -> str:
        return self.full_title

    def get_absolute_url(self) -> str:
        return reverse("event" if self.group.is_event else "round", args=[self.code])

    @property
    def format(self) -> Format:
        return Format(self.variant, self.level, self.length, self.opponents, self.house_rules)

    @property
    def full_title(self) -> str:
        title = _(REMOVED_TITLE) if self.title == REMOVED_TITLE else self.title
        if title and self.number == 1:
            return title
        return _("%(title)s, round %(number)s") % {
            "title": isolated(title or self.group.title),
            "number": self.number,
        }

    @property
    def last_day(self) -> date:
        """In its group's time zone. One that closes at midnight belongs to the day before."""
        assert self.course.closes
        return timezone.localdate(self.course.closes - timedelta.resolution, self.group.zone)

    @property
    def spoken_code(self) -> str:
        return spoken_code(self.short_code)

    def seats(self) -> SeatQuerySet:
        """Those that the organiser has not removed."""
        return Seat.objects.filter(entry__event=self, entry__removed_in=None)

    def lock_group(self) -> None:
        """Its entries, results and organiser's changes then come one at a time. Lock any golfer first."""
        locks.lock_group(self.group_id)
        self.refresh_from_db(fields=["game"])
        self.course.refresh_from_db(fields=["closes_at"])


class Entry(models.Model):
    """One player in one round. Once the round has closed, it outlasts their seat and their account."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="entries")
    member = models.ForeignKey(Member, models.CASCADE, related_name="entries")  # a line of the season's table
    seat = models.OneToOneField(Seat, models.SET_NULL, null=True, related_name="entry")
    result = models.OneToOneField(GameResult, models.CASCADE, null=True, related_name="entry")
    key = models.BigIntegerField()  # in addresses and standings: the id that its seat has, or had
    removed_in = models.PositiveSmallIntegerField(null=True)  # the round where the organiser pressed Remove

    def __str__(self) -> str:
        return f"Entry {self.pk}"

    @property
    def name(self) -> str:
        if self.result:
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
        theirs = Q(member=self.member_id) | (Q(seat__golfer=self.seat.golfer_id) if self.seat else Q())
        return Entry.objects.filter(theirs, event__group=self.event.group_id).order_by("event__number")
