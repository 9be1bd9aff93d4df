"""A match and its seats, which each need the other."""

import secrets
from collections.abc import Callable, Sequence
from datetime import date, datetime, timedelta
from functools import cached_property
from operator import sub
from typing import Any, Self

from django.db import models
from django.db.models import Case, F, Q, Value, When
from django.db.models.functions import Coalesce, NullIf
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.bots.levels import Level
from games.bots.marks import allowance
from games.bots.playing import STAND_IN, play_computers
from games.engine.cards import Cards, parse_cards, shuffled
from games.engine.hole import Hole
from games.engine.presses import deal_if_ready
from games.engine.record import assemble_record
from games.engine.results import MatchScore, Scores, add_up
from games.engine.stored_table import read_table
from games.engine.table import Table, begin, moves_at
from games.engine.variants import Variant
from games.play.formats import LEVEL_CHOICES, VARIANT_CHOICES, Format, stored_rules
from games.play.kinds import FRIENDS, KINDS, NO_WINNER, ORDINARY, Kind, kind_choices
from games.play.models.among_friends import FAIR_WAIT, AmongFriends
from games.play.models.courses import Course
from games.play.models.golfers import Golfer, today
from games.play.models.groups import Member
from games.words.friends import tell_announcement
from games.words.matches import describe_against
from games.words.players import Sitter


def new_code() -> str:
    """Too long to guess, so that a link can be the key to what it shares."""
    return "".join(secrets.choice("abcdefghijkmnpqrstuvwxyz23456789") for _ in range(14))


class DamagedMatchError(Exception):
    """What is stored for a match no longer replays."""


class Clock(models.IntegerChoices):
    """Seconds for each turn."""

    LIVE = 30, gettext_lazy("30 seconds")
    DAILY = 24 * 60 * 60, gettext_lazy("A day")


class Match(models.Model):
    code = models.CharField(max_length=14, unique=True, default=new_code)
    # The format that it was started in, which stats and boards group by.
    variant = models.CharField(max_length=8, choices=VARIANT_CHOICES)
    level = models.CharField(max_length=8, choices=LEVEL_CHOICES, blank=True)  # blank among friends
    length = models.PositiveSmallIntegerField()
    opponents = models.PositiveSmallIntegerField()
    house_rules = models.TextField(blank=True, default="", db_default="")

    kind_key = models.CharField(
        "kind", db_column="kind", max_length=10, choices=kind_choices, default=ORDINARY.key
    )
    course = models.ForeignKey(Course, models.PROTECT, null=True, related_name="matches", db_index=False)
    started_at = models.DateTimeField(default=timezone.now)
    clock = models.PositiveIntegerField(choices=Clock, null=True)
    hints_allowed = models.BooleanField(default=True, db_default=True)  # by its host
    net = models.BooleanField(default=False, db_default=False)  # handicaps come off the totals
    handicap_share = models.FloatField(default=1, db_default=1)  # how much of each does

    state = models.JSONField()  # holds hidden cards: see `write_table`
    revision = models.PositiveIntegerField(default=0)
    # The latest presses, as {revision: [seat number, press]}, to tell a resent one from a late one.
    presses = models.JSONField(default=dict)
    hole_number = models.PositiveSmallIntegerField(default=1)  # copied from the state; 0 in a waiting room

    class Meta:
        db_table = "play_storedmatch"
        verbose_name = "match"
        verbose_name_plural = "matches"
        indexes = [models.Index(name="latest_on_a_course", fields=["course", "id"])]
        constraints = [
            models.CheckConstraint(
                name="only_contests_have_a_course",
                condition=Q(kind_key__in=[ORDINARY.key, FRIENDS.key], course=None)
                | (~Q(kind_key__in=[ORDINARY.key, FRIENDS.key]) & Q(course__isnull=False)),
            )
        ]

    def __str__(self) -> str:
        return f"Match {self.code}"

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.code])

    @property
    def rules(self) -> Variant:
        return stored_rules(self.variant, self.house_rules)

    @property
    def kind(self) -> Kind:
        return KINDS[self.kind_key]

    @property
    def day(self) -> date | None:
        """Of a daily course: the one on which it must end, to rank."""
        return self.course.day if self.course else None

    @property
    def terms(self) -> str:
        """The daily's opponent is never called Pro, which there means the round from the player's seat."""
        return describe_against(self.length, self.seating[-1].name) if self.day else self.format.terms

    @property
    def format(self) -> Format:
        return Format(self.variant, self.level, self.length, self.opponents, self.house_rules)

    @property
    def ranks(self) -> bool:
        """Whether it counts on the Best match and Form boards."""
        return self.kind.ranks and self.format.ranked

    @property
    def counts_for_handicap(self) -> bool:
        return self.kind.counts_for_handicap and not self.house_rules

    @property
    def secret(self) -> bool:
        """Whether its cards must be kept from those who have yet to play them."""
        return self.kind.secret_until_closed and self.course is not None and not self.course.closed

    @property
    def seat_count(self) -> int:
        return self.opponents + 1

    @cached_property
    def seating(self) -> list["Seat"]:
        """The seats by number, loaded once."""
        return sorted(self.seats.all(), key=lambda seat: seat.number)

    @property
    def people(self) -> list["Seat"]:
        return [seat for seat in self.seating if seat.sitter is Sitter.PERSON]

    @property
    def computers(self) -> dict[int, Level]:
        """The level of each seat that the computer plays, by number.

        A seat that is only handed over counts while another person is there, so a match never plays itself.
        """
        levels = {
            seat.number: Level(seat.level or STAND_IN)
            for seat in self.seating
            if seat.sitter is not Sitter.PERSON
        }
        if any(not (seat.handed_over or seat.away) for seat in self.people):
            levels |= {seat.number: STAND_IN for seat in self.people if seat.handed_over}
        return levels

    @property
    def stayers(self) -> list[int]:
        """The numbers of the seats that nobody has left."""
        return [seat.number for seat in self.seating if not seat.abandoned]

    @property
    def leavers(self) -> list[int]:
        return [seat.number for seat in self.seating if seat.abandoned]

    @property
    def dealt(self) -> bool:
        """Until then it is a waiting room."""
        return self.hole_number > 0

    @property
    def host(self) -> "Seat | None":
        """The first person who is still at the table, so it passes on by itself."""
        return next(iter(self.people), None)

    @property
    def allows_hints(self) -> bool:
        return self.kind.allows_hints and self.hints_allowed

    @property
    def allowances(self) -> Scores:
        """What comes off each seat's total. If a target ends the match early, it is for the holes played."""
        return self._allowances(
            self.hole_number if any(seat.finished for seat in self.seating) else self.length
        )

    def _allowances(self, holes: int) -> Scores:
        share = self.handicap_share if self.net else 0
        return tuple(allowance(share * (seat.handicap or 0), holes) for seat in self.seating)

    def score_after(self, earlier: Sequence[Scores], leavers: Sequence[int]) -> MatchScore | None:
        """As the hole after those is dealt. There is none where winning at this table is beside the point."""
        if not self.kind.played_to_win:
            return None
        number = len(earlier) + 1
        allowances = self._allowances(number) if self.net else ()
        return MatchScore(add_up(earlier, self.seat_count), self.length - number, allowances, tuple(leavers))

    def net_totals(self, totals: Scores) -> Scores:
        return tuple(map(sub, totals, self.allowances))

    def deck_for(self, number: int) -> Cards:
        if self.course:
            return parse_cards(self.course.decks[number - 1])
        return shuffled(self.rules.deck_for(self.seat_count))

    def first_deal(self) -> Table:
        return begin(self.rules, self.seat_count, self.length, self.deck_for(1))

    def play_on(self, table: Table) -> Table:
        """All that happens by itself: the next deal once everyone is ready, and the computer's turns."""
        computers = self.computers
        stand_ins = [seat.number for seat in self.seating if seat.sitter is not Sitter.COMPUTER]
        return play_computers(deal_if_ready(table, computers, self.deck_for), computers, stand_ins)

    def table(self) -> Table:
        """Replayed from what is stored."""
        try:
            return read_table(self.rules, self.seat_count, self.length, self.state)
        except (AttributeError, LookupError, TypeError, ValueError) as fault:
            raise DamagedMatchError(f"match {self.pk} does not replay") from fault

    def finished_holes(self) -> tuple[Hole, ...]:
        holes = self.holes.all()
        self._check_none_missing([hole.number for hole in holes])
        return tuple(hole.replay() for hole in holes)

    def written_record(self, names: Sequence[str], holes: dict[int, Any]) -> dict[str, Any]:
        """From its holes' stored records, by number. It costs a fraction of a replay."""
        self._check_none_missing(list(holes))
        try:
            return assemble_record(self.rules, names, list(holes.values()))
        except (AttributeError, ValueError) as fault:
            raise DamagedMatchError(f"match {self.pk} lacks a score") from fault

    def _check_none_missing(self, numbers: list[int]) -> None:
        finished = any(seat.finished for seat in self.seating)
        # There may be more, if one has ended since the match was loaded.
        due = max(len(numbers), self.hole_number if finished else self.hole_number - 1)
        if numbers != list(range(1, due + 1)):
            raise DamagedMatchError(f"match {self.pk} lacks a hole")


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

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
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
