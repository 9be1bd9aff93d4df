"""A place at a match, who sits in it, and how it ended for them."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, Self

from django.db import models
from django.db.models import Case, F, Q, Value, When
from django.db.models.functions import Coalesce, NullIf
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from games.engine.table import Table, moves_at
from games.play.formats import LEVEL_CHOICES, Format
from games.play.kinds import KINDS, NO_WINNER, Kind
from games.play.models.among_friends import FAIR_WAIT, AmongFriends
from games.play.models.golfers import Golfer, today
from games.play.models.groups import Member
from games.words.friends import tell_announcement
from games.words.players import Sitter


class Status(models.TextChoices):
    PLAYING = "playing", pgettext_lazy("result", "In play")
    WON = "won", pgettext_lazy("result", "Won")
    DRAWN = "drawn", pgettext_lazy("result", "Drawn")
    LOST = "lost", pgettext_lazy("result", "Lost")
    GIVEN_UP = "given_up", pgettext_lazy("result", "Given up")
    # Given up before the first move, so it counts for nothing.
    UNPLAYED = "unplayed", pgettext_lazy("result", "Not played")


FINISHED = (Status.WON, Status.DRAWN, Status.LOST)
ABANDONED = (Status.GIVEN_UP, Status.UNPLAYED)
MOST_MATCHES = 300  # ended ones that are ever looked through for a golfer's latest holes, and as many in play


def _keys(holds: Callable[[Kind], bool]) -> list[str]:
    return [key for key, kind in KINDS.items() if holds(kind)]


class SeatQuerySet(models.QuerySet["Seat"]):
    def people(self) -> Self:
        """Those that count in a golfer's record, so not of anyone who shares another's device."""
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

    def where_kind(self, holds: Callable[[Kind], bool]) -> Self:
        return self.filter(match__kind_key__in=_keys(holds))

    def in_format(self, chosen: Format) -> Self:
        return self.filter(**{f"match__{name}": value for name, value in chosen._asdict().items()})

    def formats(self, *more: str) -> "models.QuerySet[Seat, tuple[Any, ...]]":
        return self.values_list(*(f"match__{name}" for name in Format._fields), *more)

    def latest_game(self) -> str | None:
        return self.order_by("-pk").values_list("match__variant", flat=True).first()

    def with_matches(self) -> Self:
        """For lists, which show no cards."""
        return self.select_related("match").defer("match__state", "match__presses")

    def with_results(self) -> Self:
        """Adds `result`, as its kind of match tells it, and `total_to_beat`."""
        finished = Q(status__in=FINISHED)
        against_friend = finished & Q(match__kind_key__in=_keys(lambda kind: kind.compares_with_friend))
        theirs = F("match__course__total_to_beat")  # null if the challenger left under release 1.1
        return self.annotate(
            result=Case(
                When(against_friend & Q(total__lt=theirs), then=Value(Status.WON)),
                When(against_friend & Q(total=theirs), then=Value(Status.DRAWN)),
                When(against_friend & Q(total__gt=theirs), then=Value(Status.LOST)),
                When(
                    finished,
                    match__kind_key__in=_keys(lambda kind: kind.rivals_elsewhere),
                    then=Value(NO_WINNER),
                ),
                When(finished, then=Coalesce(NullIf("net_status", Value("")), "status")),
                default="status",
                output_field=models.CharField(),
            ),
            total_to_beat=Case(
                When(against_friend, then=theirs), default="rival_total", output_field=models.IntegerField()
            ),
        )


class Seat(AmongFriends):
    """It counts in its golfer's record. Who may press for it is for `games.play.visitors` to say."""

    match = models.ForeignKey("Match", models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()  # as the engine counts seats, from 0
    golfer = models.ForeignKey(Golfer, models.PROTECT, null=True, related_name="seats")
    member = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="seats")  # in a group
    # For a person who plays on another's device: that one's seat. They have no golfer, and so no record.
    shares_with = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    level = models.CharField(max_length=8, choices=LEVEL_CHOICES, blank=True)
    name = models.CharField(max_length=40, blank=True)  # blank for a golfer who was not asked for one

    # Copied from the match's state as it is saved, so that lists never replay a match.
    status = models.CharField(max_length=8, choices=Status, default=Status.PLAYING)
    total = models.SmallIntegerField(default=0)
    rival_total = models.SmallIntegerField(default=0)
    ended_at = models.DateTimeField(null=True)

    handicap = models.FloatField(null=True)  # as it stood at the deal; only among friends and at an event
    provisional = models.BooleanField(default=False, db_default=False)  # that handicap
    # Only in net play: the result once the handicaps have come off.
    net_status = models.CharField(max_length=8, choices=Status, blank=True, default="", db_default="")

    hints = models.PositiveIntegerField(default=0)
    hinted_hole = models.PositiveSmallIntegerField(null=True)  # of the latest hint
    hinted_positions = models.JSONField(default=list)  # in that hole, as `Table.position` gives them

    shared = models.BooleanField(default=False)
    # A sign-in can give a golfer two attempts at one course. This is the one that never ranks.
    extra_attempt = models.BooleanField(default=False)

    objects = SeatQuerySet.as_manager()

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
    def sitter(self) -> Sitter:
        if self.level:
            return Sitter.COMPUTER
        return Sitter.PERSON if self.has_person and not self.abandoned else Sitter.STAND_IN

    @property
    def has_person(self) -> bool:
        """Whether or not they have left. It has none once they are deleted."""
        return self.golfer_id is not None or self.shares_with_id is not None

    @property
    def on_device(self) -> list["Seat"]:
        """The seats of all who share its device, this one included. The device's owner comes first."""
        owner = self.shares_with_id or self.pk
        sharing = [seat for seat in self.match.seating if owner and owner in (seat.pk, seat.shares_with_id)]
        return sorted(sharing, key=lambda seat: seat.pk != owner) or [self]

    @property
    def user_id(self) -> int | None:
        return self.golfer.user_id if self.golfer else None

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
    def untouched(self) -> bool:
        """Whether giving up would count for nothing. On a course, even seeing the deal counts."""
        return self.invited or (self.match.course_id is None and self.match.revision == 0)

    @property
    def is_host(self) -> bool:
        return self == self.match.host

    @property
    def announced(self) -> str:
        """What the table was last told about this seat, if anything."""
        return self.announcement and tell_announcement(self.announcement, self.name)

    @property
    def allowance(self) -> int:
        return self.match.allowances[self.number]

    @property
    def outcome(self) -> str:
        """The status as the table tells it. Records and stats go by `status`, which knows no handicaps."""
        return self.net_status or self.status

    @property
    def unopposed(self) -> bool:
        """Whether it won because everyone else had gone."""
        return self.finished and all(other.abandoned for other in self.match.seating if other != self)

    @property
    def deadline(self) -> datetime | None:
        """While the table waits for this person: from when the stand-in may play their turn."""
        if self.waited_for_since is None or self.handed_over or self.sitter is not Sitter.PERSON:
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
        kind = self.match.kind
        return self.shareable and kind.makes_challenges and not kind.compares_with_friend

    def accepts(self, revision: int) -> bool:
        """Whether a page drawn at that revision still has this seat's choices."""
        latest = self.match.revision
        return (latest if self.choices_revision is None else self.choices_revision) <= revision <= latest

    def hinted_moves(self, hole_number: int) -> list[int]:
        """Counted from 0. Only those of the latest hinted hole are known."""
        return moves_at(self.match.rules, self.number, self.hinted_positions, hole_number)

    def shows_hint(self, table: Table) -> bool:
        """Whether a hint was given for the choice that this seat now faces."""
        hinted = self.playing and table.position(self.number) in self.hinted_positions
        return hinted and bool(table.turn_of(self.number))


def load_seats(code: str) -> list[Seat]:
    """By number, or none if there is no such match. It is one query, so they agree with their match."""
    found = Seat.objects.filter(match__code=code).select_related("match", "golfer")
    seats = sorted(found, key=lambda seat: seat.number)  # `order_by` makes the query a third dearer to build
    for seat in seats:
        seat.match = seats[0].match
        seat.match.seating = seats
    return seats
