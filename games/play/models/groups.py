"""The same people again: a group, its members, and the further browsers that play as one of them."""

import secrets
from datetime import date, timedelta
from typing import Self
from zoneinfo import ZoneInfo

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from games.bots.levels import Level
from games.play.formats import LEVEL_CHOICES, VARIANT_CHOICES, Format
from games.play.models.golfers import Golfer, today
from games.words.names import FORMER_PLAYER, shown_name

LONGEST_TITLE = 80
ASKING_LASTS = timedelta(days=7)


class Every(models.TextChoices):
    DAY = "day", pgettext_lazy("how often", "Every day")
    WEEK = "week", pgettext_lazy("how often", "Every week")


class Group(models.Model):
    """Every friends' table and every round belongs to one. Players call it a group once it has a title."""

    title = models.CharField(max_length=LONGEST_TITLE, blank=True)
    code = models.CharField(max_length=10, unique=True)
    old_code = models.CharField(max_length=10, blank=True, db_index=True)  # still leads members here
    played_on = models.DateField(default=today)  # when a table or a round was last begun

    # Its usual game.
    variant = models.CharField(max_length=8, choices=VARIANT_CHOICES, default="six")
    length = models.PositiveSmallIntegerField(default=3)
    house_rules = models.TextField(blank=True)

    # Its rounds, if it has any that come round by themselves.
    every = models.CharField(max_length=4, choices=Every, blank=True)
    rounds_from = models.DateField(default=today)  # weeks are counted from this day
    time_zone = models.CharField(max_length=64, default="UTC")
    round_length = models.PositiveSmallIntegerField(default=3)
    level = models.CharField(max_length=8, choices=LEVEL_CHOICES, default=Level.CLUB.value)
    opponents = models.PositiveSmallIntegerField(default=1)

    # An event's season has no title of its own, and its organiser starts each round.
    is_event = models.BooleanField(default=False)
    title_held = models.BooleanField(default=False)  # by staff, like the next
    removed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.title or f"Group {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("group", args=[self.code])

    @property
    def table_format(self) -> Format:
        return Format(self.variant, "", self.length, 0, self.house_rules)

    @property
    def round_format(self) -> Format:
        chosen = self.table_format._replace(level=self.level, opponents=self.opponents)
        return chosen.for_exactly(self.round_length)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def today(self) -> date:
        return timezone.localdate(timezone=self.zone)


class MemberQuerySet(models.QuerySet["Member"]):
    def current(self) -> Self:
        return self.filter(left_at=None)

    def with_device(self) -> Self:
        """Others play only on a pad, or on somebody else's device."""
        return self.filter(golfer__isnull=False)

    def not_deleted(self) -> Self:
        return self.exclude(name=FORMER_PLAYER, left_at__isnull=False)

    def running(self) -> Self:
        return self.filter(runs_since__isnull=False)


class Member(models.Model):
    """One person in one group. The row outlasts them, so that their results stand."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="members")
    golfer = models.ForeignKey(Golfer, models.SET_NULL, null=True, related_name="members")
    name = models.CharField(max_length=40, blank=True)  # blank for an organiser who has not entered
    name_held = models.BooleanField(default=False)  # by whoever runs the group, who gave it
    runs_since = models.DateTimeField(null=True)
    left_at = models.DateTimeField(null=True)
    removed = models.BooleanField(default=False)  # so they cannot come back by themselves
    barred_from = models.ForeignKey("Match", models.SET_NULL, null=True, related_name="+")  # one table only
    # At its table, in matches that were deleted before results were kept.
    earlier_wins = models.PositiveIntegerField(default=0)

    objects = MemberQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Member {self.pk}"

    @property
    def shown_name(self) -> str:
        return shown_name(self.name)

    @property
    def has_account(self) -> bool:
        return self.golfer is not None and self.golfer.user_id is not None

    def outranks(self, other: "Member") -> bool:
        """Those who share the role have no power over whoever had it before them."""
        if self.runs_since is None or self == other:
            return False
        return other.runs_since is None or self.runs_since < other.runs_since


def new_number() -> int:
    return 100 + secrets.randbelow(900)


class ClaimState(models.TextChoices):
    ASKING = "asking"
    LET_IN = "let in"  # by whoever runs the group
    CONFIRMED = "confirmed"  # by the member
    REFUSED = "refused"  # or shut out


class ClaimQuerySet(models.QuerySet["Claim"]):
    def granted(self) -> Self:
        return self.filter(state__in=[ClaimState.LET_IN, ClaimState.CONFIRMED])

    def confirmed(self) -> Self:
        return self.filter(state=ClaimState.CONFIRMED)

    def expired(self) -> Self:
        return self.filter(self._expired())

    def live(self) -> Self:
        return self.exclude(self._expired())

    def _expired(self) -> models.Q:
        since = timezone.now() - ASKING_LASTS
        return models.Q(state__in=[ClaimState.ASKING, ClaimState.REFUSED], since__lt=since)


class Claim(models.Model):
    """A further browser, which is or asks to be a guest member. Its play counts in the member's record."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="claims")
    golfer = models.ForeignKey(Golfer, models.CASCADE, related_name="claims")  # the one that browser has
    state = models.CharField(max_length=10, choices=ClaimState, default=ClaimState.ASKING)
    number = models.PositiveSmallIntegerField(default=new_number)  # both browsers show it, to tell two apart
    since = models.DateTimeField()  # it has been in this state
    # By seat, the hole in play when it was let in. In that hole it sees only a card that it drew itself.
    hidden_holes = models.JSONField(default=dict)
    drawn = models.CharField(max_length=40, blank=True)

    objects = ClaimQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Claim {self.pk}"

    @property
    def asking(self) -> bool:
        return self.state == ClaimState.ASKING

    @property
    def confirmed(self) -> bool:
        return self.state == ClaimState.CONFIRMED

    def hides_hole(self, seat_id: int, number: int) -> bool:
        return not self.confirmed and self.hidden_holes.get(str(seat_id)) == number
