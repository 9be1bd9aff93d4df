"""Who sits at a match, and what is theirs alone: the result, hints, sharing and hole scores."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import Any, Self

from django.db import models
from django.db.models import Case, Q, When
from django.utils import timezone

from games.bots.levels import Level
from games.play.formats import LEVEL_CHOICES, Format
from games.play.kinds import POLICIES, Policy
from games.play.models.company import FAIR_WAIT, Announcement, InCompany
from games.play.models.golfers import Golfer, today
from games.play.models.matches import FinishedHole, StoredMatch
from games.play.names import isolated
from games.play.presses import STAND_IN
from games.play.state import Table


class Status(models.TextChoices):
    PLAYING = "playing", "In play"
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"
    GIVEN_UP = "given_up", "Given up"
    UNPLAYED = "unplayed", "Not played"  # given up before the first move, so it counts for nothing


FINISHED = (Status.WON, Status.DRAWN, Status.LOST)
ABANDONED = (Status.GIVEN_UP, Status.UNPLAYED)
MOST_MATCHES = 300  # ended ones that are ever looked through for a golfer's latest holes, and as many in play


class SeatQuerySet(models.QuerySet["Seat"]):
    def people(self) -> Self:
        return self.filter(golfer__isnull=False)

    def playing(self) -> Self:
        return self.filter(ended_at=None)  # which has an index, as the status has not

    def latest_in_play(self) -> Self:
        """Read these before `latest_ended`, so that a match that ends meanwhile is not missed."""
        return self.playing().order_by("-pk")[:MOST_MATCHES]

    def latest_ended(self) -> Self:
        return self.filter(ended_at__isnull=False).order_by("-ended_at", "-pk")[:MOST_MATCHES]

    def in_play_or_ended_since(self, moment: datetime) -> "SeatQuerySet":
        """With OR in place of the union, SQLite would read all of a golfer's seats."""
        either = self.playing().values("pk").union(self.filter(ended_at__gte=moment).values("pk"), all=True)
        return Seat.objects.filter(pk__in=either)

    def finished(self) -> Self:
        return self.filter(status__in=FINISHED)

    def dealt(self) -> Self:
        return self.filter(match__hole_number__gt=0)

    def on_no_open_course(self) -> Self:
        """Those whose deals nobody else can still enter to play."""
        closed = Q(match__course__day__lt=today()) | Q(match__course__closes_at__lte=timezone.now())
        return self.filter(Q(match__course=None) | closed)

    def without_unplayed(self) -> Self:
        return self.exclude(status=Status.UNPLAYED)

    def where_policy(self, holds: Callable[[Policy], bool]) -> Self:
        return self.filter(match__kind__in=[kind for kind, policy in POLICIES.items() if holds(policy)])

    def in_format(self, chosen: Format) -> Self:
        return self.filter(**{f"match__{name}": value for name, value in chosen._asdict().items()})

    def formats(self) -> "models.QuerySet[Seat, tuple[Any, ...]]":
        return self.values_list(*(f"match__{name}" for name in Format._fields))

    def latest_game(self) -> str | None:
        return self.order_by("-pk").values_list("match__variant", flat=True).first()

    def with_matches(self) -> Self:
        """For lists, which show no cards."""
        return self.select_related("match").defer("match__state", "match__presses")

    def with_results(self) -> Self:
        """Adds `result`, as its kind of match tells it, and `total_to_beat`."""
        results, to_beat = [], []
        for kind, policy in POLICIES.items():
            results.append(When(match__kind=kind, status__in=FINISHED, then=policy.result()))
            to_beat.append(When(match__kind=kind, status__in=FINISHED, then=policy.total_to_beat()))
        return self.annotate(
            result=Case(*results, default="status", output_field=models.CharField()),
            total_to_beat=Case(*to_beat, default="rival_total", output_field=models.IntegerField()),
        )

    def for_listing(self) -> Self:
        """So that no row of a list costs a query of its own."""
        relations = (relation for policy in POLICIES.values() for relation in policy.reads_for_lists)
        return self.prefetch_related("match__seats", *relations)


class Seat(InCompany):
    """Holds a golfer or a computer level. With neither it is empty: its golfer has been deleted."""

    match = models.ForeignKey(StoredMatch, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()  # as the engine counts seats, from 0
    golfer = models.ForeignKey(Golfer, models.PROTECT, null=True, related_name="seats")
    level = models.CharField(max_length=8, choices=LEVEL_CHOICES, blank=True)
    name = models.CharField(max_length=40, blank=True)  # blank for a golfer who was not asked for one

    # Copied from the match's state as it is saved, so that lists never replay a match.
    status = models.CharField(max_length=8, choices=Status, default=Status.PLAYING)
    total = models.SmallIntegerField(default=0)
    rival_total = models.SmallIntegerField(default=0)
    ended_at = models.DateTimeField(null=True)

    handicap = models.FloatField(null=True)  # as it stood at the deal; only in net play and at an event
    # Only in net play: the result once the handicaps have come off.
    net_status = models.CharField(max_length=8, choices=Status, blank=True, default="", db_default="")

    hints = models.PositiveIntegerField(default=0)
    hinted_hole = models.PositiveSmallIntegerField(null=True)  # of the latest hint
    # Of the latest two hints, since Put back returns from one to the other. See `Table.position`.
    hinted_positions = models.JSONField(default=list)

    shared = models.BooleanField(default=False)
    # A sign-in can give a golfer two attempts at one course. This is the one that never ranks.
    extra_attempt = models.BooleanField(default=False)

    objects = SeatQuerySet.as_manager()

    # Of the golfer. Not columns: `load_seats` adds them.
    user_id: int | None
    played_on: date | None

    class Meta:
        indexes = [models.Index(name="golfers_latest", fields=["golfer", "ended_at"])]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_seat_of_each_number"),
            models.CheckConstraint(name="golfer_or_computer", condition=Q(golfer=None) | Q(level="")),
            models.CheckConstraint(
                name="seat_ends_with_a_result",
                condition=Q(status=Status.PLAYING, ended_at=None)
                | Q(status__in=[*FINISHED, *ABANDONED], ended_at__isnull=False),
            ),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number}"

    def get_absolute_url(self) -> str:
        return self.match.get_absolute_url()

    @property
    def player_name(self) -> str:
        """The one given for this match, or else the account's. A guest may have neither."""
        return self.name or (self.golfer.user.get_username() if self.golfer and self.golfer.user else "")

    @property
    def playing(self) -> bool:
        return self.status == Status.PLAYING

    @property
    def finished(self) -> bool:
        return self.status in FINISHED

    @property
    def abandoned(self) -> bool:
        return self.status in ABANDONED

    @property
    def computer(self) -> Level | None:
        """The level that makes this seat's moves, unless a person does."""
        if self.level:
            return Level(self.level)
        return STAND_IN if self.golfer_id is None or self.abandoned else None

    @property
    def untouched(self) -> bool:
        """Whether giving up would count for nothing. On a course, even seeing the deal counts."""
        return self.invited or (self.match.course_id is None and self.match.revision == 0)

    @property
    def is_host(self) -> bool:
        return self == self.match.host

    @property
    def announced(self) -> str:
        """What the table was last told about this seat, if anything."""
        return self.announcement and Announcement(self.announcement).label.format(name=isolated(self.name))

    @property
    def allowance(self) -> int:
        return self.match.allowances[self.number]

    @property
    def outcome(self) -> str:
        """The status as the table tells it. Records and stats go by `status`, which knows no handicaps."""
        return self.net_status or self.status

    @property
    def wins(self) -> int:
        """At this friends' table, over all its matches."""
        return self.earlier_wins + (self.outcome == Status.WON)

    @property
    def unopposed(self) -> bool:
        """Whether it won because everyone else had gone."""
        return self.finished and all(other.abandoned for other in self.match.seating if other != self)

    @property
    def deadline(self) -> datetime | None:
        """While the table waits for this person: from when the stand-in may play their turn."""
        if self.waited_for_since is None or self.handed_over or self.computer:
            return None
        allowed = timedelta(seconds=self.match.clock) if self.match.clock else FAIR_WAIT
        return self.grace_until or self.waited_for_since + allowed

    @property
    def seconds_left(self) -> float | None:
        """On the clock, if it is running for this seat."""
        return self._seconds_to_deadline() if self.match.clock else None

    @property
    def seconds_until_slow(self) -> float | None:
        """With no clock, until the others may have the stand-in play this turn."""
        return None if self.match.clock else self._seconds_to_deadline()

    def _seconds_to_deadline(self) -> float | None:
        return None if self.deadline is None else max(0.0, (self.deadline - timezone.now()).total_seconds())

    def start_clock(self) -> None:
        self.waited_for_since, self.grace_until = timezone.now(), None

    @property
    def shareable(self) -> bool:
        return self.finished and not self.match.secret

    @property
    def offers_challenge(self) -> bool:
        """An attempt at a challenge offers its results instead, which lead on to one."""
        policy = self.match.policy
        return self.shareable and policy.makes_challenges and not policy.compares_with_friend

    @property
    def warning(self) -> str:
        return self.match.policy.warning(self) if self.playing else ""

    @property
    def rival(self) -> str:
        return self.match.policy.rival(self)

    def accepts(self, revision: int) -> bool:
        """Whether a page drawn at that revision still has this seat's choices."""
        latest = self.match.revision
        return (latest if self.choices_revision is None else self.choices_revision) <= revision <= latest

    def shows_hint(self, table: Table) -> bool:
        """Whether a hint was given for the choice that this seat now faces."""
        hinted = self.playing and table.position(self.number) in self.hinted_positions
        return hinted and bool(table.turn_of(self.number))


class HoleScore(models.Model):
    """One person's part in a finished hole. Stats and boards read these, and never the records."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="scores", db_index=False)
    hole = models.ForeignKey(FinishedHole, models.CASCADE, related_name="scores")
    score = models.SmallIntegerField()
    hinted = models.BooleanField()
    hints = models.PositiveIntegerField(null=True)  # empty with none, and from release 1.0
    signed_in = models.BooleanField()
    ended_at = models.DateTimeField()
    strokes_lost = models.FloatField(null=True)  # empty until the hole has been reviewed

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "hole"], name="one_score_a_hole")]

    def __str__(self) -> str:
        return f"Score of {self.score}"
