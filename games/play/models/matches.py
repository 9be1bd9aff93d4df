"""What is the same for every seat: a match, its finished holes, and deals fixed beforehand."""

import json
import secrets
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, time, timedelta
from functools import cached_property
from operator import sub
from typing import TYPE_CHECKING, Any, TypeVar

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.bots.levels import Level
from games.bots.marks import allowance
from games.engine.cards import Cards, parse_cards, shuffled
from games.engine.hole import Hole
from games.engine.match import Scores, begin
from games.engine.record import STAND_IN_KEY, assemble_record, read_finished_hole
from games.engine.variants import Variant
from games.play.formats import LEVEL_CHOICES, VARIANT_CHOICES, Format, stored_rules
from games.play.kinds import FRIENDS, ORDINARY, POLICIES, Policy, kind_choices
from games.play.presses import STAND_IN, deal_if_ready, play_computers
from games.play.state import Table, read_table

if TYPE_CHECKING:
    from games.play.models.seats import Seat

Read = TypeVar("Read")

REMEMBERED_TABLES = 500
_LATEST_TABLES: dict[int, tuple[object, Table]] = {}  # by match


def new_code() -> str:
    """Too long to guess, so that a link can be the key to what it shares."""
    return "".join(secrets.choice("abcdefghijkmnpqrstuvwxyz23456789") for _ in range(14))


class DamagedMatchError(Exception):
    """What is stored for a match no longer replays."""


class Clock(models.IntegerChoices):
    """Seconds for each turn."""

    LIVE = 30, "30 seconds"
    DAILY = 24 * 60 * 60, "A day"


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


class StoredMatch(models.Model):
    code = models.CharField(max_length=14, unique=True, default=new_code)
    # The format that it was started in, which stats and boards group by.
    variant = models.CharField(max_length=8, choices=VARIANT_CHOICES)
    level = models.CharField(max_length=8, choices=LEVEL_CHOICES, blank=True)  # blank among friends
    length = models.PositiveSmallIntegerField()
    opponents = models.PositiveSmallIntegerField()
    house_rules = models.TextField(blank=True, default="", db_default="")

    kind = models.CharField(max_length=10, choices=kind_choices, default=ORDINARY.kind)
    course = models.ForeignKey(Course, models.PROTECT, null=True, related_name="matches", db_index=False)
    started_at = models.DateTimeField(default=timezone.now)
    clock = models.PositiveIntegerField(choices=Clock, null=True)
    hints_allowed = models.BooleanField(default=True, db_default=True)  # by its host
    net = models.BooleanField(default=False, db_default=False)  # handicaps come off the totals

    state = models.JSONField()  # holds hidden cards: see `write_table`
    revision = models.PositiveIntegerField(default=0)
    # The latest presses, as {revision: [seat number, press]}, to tell a resent one from a late one.
    presses = models.JSONField(default=dict)
    hole_number = models.PositiveSmallIntegerField(default=1)  # copied from the state; 0 in a waiting room

    class Meta:
        verbose_name = "match"
        verbose_name_plural = "matches"
        indexes = [models.Index(name="latest_on_a_course", fields=["course", "id"])]
        constraints = [
            models.CheckConstraint(
                name="only_contests_have_a_course",
                condition=Q(kind__in=[ORDINARY.kind, FRIENDS.kind], course=None)
                | (~Q(kind__in=[ORDINARY.kind, FRIENDS.kind]) & Q(course__isnull=False)),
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
    def policy(self) -> Policy:
        return POLICIES[self.kind]

    @property
    def format(self) -> Format:
        return Format(self.variant, self.level, self.length, self.opponents, self.house_rules)

    @property
    def title(self) -> str:
        return self.policy.title(self)

    @property
    def terms(self) -> str:
        return self.policy.terms(self)

    @property
    def ranks(self) -> bool:
        """Whether it counts on the Best match and Form boards."""
        return self.policy.ranks and self.format.ranked

    @property
    def counts_for_handicap(self) -> bool:
        return self.policy.counts_for_handicap and not self.house_rules

    @property
    def secret(self) -> bool:
        """Whether its cards must be kept from those who have yet to play them."""
        return self.policy.secret_until_closed and self.course is not None and not self.course.closed

    @property
    def seat_count(self) -> int:
        return self.opponents + 1

    @cached_property
    def seating(self) -> list["Seat"]:
        """The seats by number, loaded once."""
        return sorted(self.seats.all(), key=lambda seat: seat.number)

    @property
    def computers(self) -> dict[int, Level]:
        """The level of each seat that the computer plays, by number.

        A seat that is only handed over counts while another person is there, so a match never plays itself.
        """
        levels = {seat.number: level for seat in self.seating if (level := seat.computer)}
        if any(not (seat.computer or seat.handed_over or seat.away) for seat in self.seating):
            levels |= {seat.number: STAND_IN for seat in self.seating if seat.handed_over}
        return levels

    @property
    def dealt(self) -> bool:
        """Until then it is a waiting room."""
        return self.hole_number > 0

    @property
    def host(self) -> "Seat | None":
        """The first person who is still at the table, so it passes on by itself."""
        people = [seat for seat in self.seating if not seat.computer]
        return min(people, key=lambda seat: seat.invited, default=None)

    @property
    def allows_hints(self) -> bool:
        return self.policy.allows_hints and self.hints_allowed

    @property
    def allowances(self) -> Scores:
        """What comes off each seat's total. If a target ends the match early, it is for the holes played."""
        holes = self.hole_number if any(seat.finished for seat in self.seating) else self.length
        return tuple(allowance(seat.handicap or 0, holes) if self.net else 0 for seat in self.seating)

    def net_totals(self, totals: Scores) -> Scores:
        return tuple(map(sub, totals, self.allowances))

    def deck_for(self, number: int) -> Cards:
        if self.course:
            return parse_cards(self.course.decks[number - 1])
        return shuffled(self.rules.deck_for(self.seat_count))

    def first_deal(self) -> Table:
        return Table(begin(self.rules, self.seat_count, self.length, self.deck_for(1)))

    def play_on(self, table: Table) -> Table:
        """All that happens by itself: the next deal once everyone is ready, and the computer's turns."""
        computers, stand_ins = self.computers, [seat.number for seat in self.seating if not seat.level]
        return play_computers(deal_if_ready(table, computers, self.deck_for), computers, stand_ins)

    def table(self) -> Table:
        stamp, table = _LATEST_TABLES.get(self.pk, (None, None))
        if table and stamp == self._stamp():
            return table
        try:
            return read_table(self.rules, self.seat_count, self.length, self.state)
        except (AttributeError, LookupError, TypeError, ValueError) as fault:
            raise DamagedMatchError(f"match {self.pk} does not replay") from fault

    def remember(self, table: Table) -> None:
        """Given the table that its state now holds, spares this process's next request a replay."""
        if len(_LATEST_TABLES) >= REMEMBERED_TABLES:
            _LATEST_TABLES.clear()
        _LATEST_TABLES[self.pk] = self._stamp(), table

    def _stamp(self) -> tuple[Format, str]:
        """All that a replay depends on."""
        return self.format, json.dumps(self.state, sort_keys=True)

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


class RecordedHole(models.Model):
    number = models.PositiveSmallIntegerField()
    record = models.JSONField()  # as in the match record

    class Meta:
        abstract = True

    @property
    def stand_in_moves(self) -> list[int]:
        """Counted from 0."""
        return list(self.record.get(STAND_IN_KEY, ()))

    def _read(self, match: StoredMatch, reader: Callable[[Variant, int, int, Any], Read]) -> Read:
        try:
            return reader(match.rules, match.seat_count, self.number, self.record)
        except (AttributeError, LookupError, ValueError) as fault:
            raise DamagedMatchError(f"hole {self.number} of match {match.pk} does not replay") from fault


class FinishedHole(RecordedHole):
    """Kept apart from its match, so that a press never loads it. Each person's part is a `HoleScore`."""

    match = models.ForeignKey(StoredMatch, models.CASCADE, related_name="holes", db_index=False)

    # Empty until the hole has been reviewed.
    review = models.JSONField(null=True)
    evaluator = models.CharField(max_length=32, blank=True)

    class Meta:
        verbose_name = "hole"
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="one_hole_of_each_number")]

    def __str__(self) -> str:
        return f"Hole {self.number}"

    def replay(self) -> Hole:
        return self._read(self.match, read_finished_hole)
