"""Golfers, and their matches as the database holds them."""

import secrets
from datetime import date
from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone

from games.engine.cards import Cards, parse_cards, shuffled
from games.engine.hole import Hole
from games.engine.record import Record, assemble_record, read_finished_hole
from games.engine.variants import VARIANTS, Variant
from games.play.formats import LEVEL_CHOICES, VARIANT_CHOICES, Format
from games.play.table import NAMES, Table, read_table


def new_code() -> str:
    """Too long to guess, so that a link can be the key to what it shares."""
    return "".join(secrets.choice("abcdefghijkmnpqrstuvwxyz23456789") for _ in range(14))


def today() -> date:
    return timezone.now().date()


class DamagedMatchError(Exception):
    """What is stored for a match no longer replays."""


class Golfer(models.Model):
    """Whoever owns matches: a guest, or a player with an account."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="golfer")
    last_visit = models.DateField(default=today)  # kept up for guests, whose cookies expire

    def __str__(self) -> str:
        return self.user.get_username() if self.user else "A guest"


class Course(models.Model):
    """Deals fixed beforehand, so that several matches can be played on the same cards."""

    variant = models.CharField(max_length=8, choices=VARIANT_CHOICES)
    decks = models.JSONField()  # for each hole, the card codes top first
    day = models.DateField(null=True)  # of a daily course

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "variant"], name="one_course_a_day")]

    def __str__(self) -> str:
        return f"Course {self.pk}"


class Status(models.TextChoices):
    PLAYING = "playing", "In play"
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"
    GIVEN_UP = "given_up", "Given up"
    UNPLAYED = "unplayed", "Not played"  # given up before the player's first move, so it counts for nothing


FINISHED = (Status.WON, Status.DRAWN, Status.LOST)
ABANDONED = (Status.GIVEN_UP, Status.UNPLAYED)


class Kind(models.TextChoices):
    ORDINARY = "ordinary"
    DAILY = "daily", "Daily course"
    CHALLENGE = "challenge"


class StoredMatch(models.Model):
    code = models.CharField(max_length=14, unique=True, default=new_code)
    golfer = models.ForeignKey(Golfer, models.CASCADE, related_name="matches")
    variant = models.CharField(max_length=8, choices=VARIANT_CHOICES)
    level = models.CharField(max_length=8, choices=LEVEL_CHOICES)
    length = models.PositiveSmallIntegerField()
    opponents = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.ORDINARY)
    course = models.ForeignKey(Course, models.PROTECT, null=True, related_name="matches", db_index=False)
    started_at = models.DateTimeField(default=timezone.now)
    shared = models.BooleanField(default=False)
    # One of two attempts at a daily course that a sign-in brought together. It is kept, and never ranks.
    spare = models.BooleanField(default=False)

    state = models.JSONField()  # holds hidden cards: see `write_table`
    revision = models.PositiveIntegerField(default=0)
    # The latest presses, each under the revision it was made at, to tell a resent one from a late one.
    presses = models.JSONField(default=dict)

    # Copied from the state as it is saved, so that lists never replay a match.
    status = models.CharField(max_length=8, choices=Status, default=Status.PLAYING)
    hole_number = models.PositiveSmallIntegerField(default=1)
    total = models.SmallIntegerField(default=0)
    rival_total = models.SmallIntegerField(default=0)  # the lowest of the opponents' totals
    ended_at = models.DateTimeField(null=True)

    hints = models.PositiveIntegerField(default=0)
    hinted_hole = models.PositiveSmallIntegerField(null=True)  # of the latest hint
    # Of the latest two, since Put back returns from one to the other. See `Table.position`.
    hinted_positions = models.JSONField(default=list)

    class Meta:
        verbose_name = "match"
        verbose_name_plural = "matches"
        indexes = [models.Index(name="latest_on_a_course", fields=["course", "id"])]
        constraints = [
            models.CheckConstraint(
                name="ends_with_a_result",
                condition=Q(status=Status.PLAYING, ended_at=None)
                | Q(status__in=[*FINISHED, *ABANDONED], ended_at__isnull=False),
            ),
            models.CheckConstraint(
                name="finishes_on_its_last_hole",
                condition=Q(hole_number=F("length"))
                | Q(hole_number__lt=F("length"), status__in=[Status.PLAYING, *ABANDONED]),
            ),
            models.CheckConstraint(
                name="only_ordinary_deals_are_fresh",
                condition=Q(kind=Kind.ORDINARY, course=None)
                | Q(kind__in=[Kind.DAILY, Kind.CHALLENGE], course__isnull=False),
            ),
            models.UniqueConstraint(
                name="one_attempt_at_a_daily",
                fields=["golfer", "course"],
                condition=Q(kind=Kind.DAILY, spare=False),
            ),
        ]

    def __str__(self) -> str:
        return f"Match {self.code}"

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.code])

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def format(self) -> Format:
        return Format(self.variant, self.level, self.length, self.opponents)

    @property
    def seats(self) -> int:
        return self.opponents + 1

    @property
    def names(self) -> tuple[str, ...]:
        return NAMES[: self.seats]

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
        """Whether giving it up would count for nothing. Fixed deals are spent once they are dealt."""
        return self.kind == Kind.ORDINARY and self.revision == 0

    @property
    def allows_hints(self) -> bool:
        return self.kind != Kind.DAILY

    @property
    def shareable(self) -> bool:
        """A daily course stays secret until its day is over."""
        day = self.course and self.course.day
        return self.finished and not (day and day >= today())

    def hint_stands(self, table: Table) -> bool:
        return self.playing and table.position in self.hinted_positions

    def deck_for(self, number: int) -> Cards:
        return parse_cards(self.course.decks[number - 1]) if self.course else shuffled(self.rules.deck)

    def table(self) -> Table:
        try:
            return read_table(self.rules, self.seats, self.length, self.state)
        except (AttributeError, LookupError, TypeError, ValueError) as fault:
            raise DamagedMatchError(f"match {self.pk} does not replay") from fault

    def record(self) -> Record:
        """Finished holes only, so it holds no hidden card."""
        holes = self.holes.all()
        self._check_none_missing([hole.number for hole in holes])
        return Record(self.rules, self.names, tuple(hole.replay() for hole in holes))

    def written_record(self, holes: dict[int, Any]) -> dict[str, Any]:
        """From its holes' stored records, by number. It costs a fraction of a replay."""
        self._check_none_missing(list(holes))
        try:
            return assemble_record(self.rules, self.names, list(holes.values()))
        except (AttributeError, ValueError) as fault:
            raise DamagedMatchError(f"match {self.pk} lacks a score") from fault

    def _check_none_missing(self, numbers: list[int]) -> None:
        # There may be more, if one has ended since the match was loaded.
        due = max(len(numbers), self.length if self.finished else self.hole_number - 1)
        if numbers != list(range(1, due + 1)):
            raise DamagedMatchError(f"match {self.pk} lacks a hole")


class StoredHole(models.Model):
    """A finished hole."""

    match = models.ForeignKey(StoredMatch, models.CASCADE, related_name="holes", db_index=False)
    number = models.PositiveSmallIntegerField()
    record = models.JSONField()  # as in the match record
    score = models.SmallIntegerField()  # the player's
    hinted = models.BooleanField()
    signed_in = models.BooleanField()
    ended_at = models.DateTimeField()

    # Empty until the hole has been reviewed.
    review = models.JSONField(null=True)
    evaluator = models.CharField(max_length=32, blank=True)
    strokes_lost = models.FloatField(null=True)  # by the player

    class Meta:
        verbose_name = "hole"
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="a_hole_ends_once")]

    def __str__(self) -> str:
        return f"Hole {self.number}"

    def replay(self) -> Hole:
        try:
            return read_finished_hole(self.match.rules, self.match.seats, self.number, self.record)
        except (AttributeError, LookupError, ValueError) as fault:
            raise DamagedMatchError(f"hole {self.number} of match {self.match_id} does not replay") from fault
