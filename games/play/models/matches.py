"""A match as it is stored."""

import secrets
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from operator import sub
from typing import Any

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy

from games.bots.levels import Level
from games.bots.marks import allowance
from games.bots.playing import STAND_IN, play_computers
from games.engine.cards import Cards, parse_cards, shuffled
from games.engine.hole import Hole
from games.engine.presses import deal_if_ready
from games.engine.record import assemble_record
from games.engine.results import MatchScore, Scores, add_up
from games.engine.stored_table import read_table
from games.engine.table import Table, begin
from games.engine.variants import Variant
from games.play.formats import LEVEL_CHOICES, VARIANT_CHOICES, Format, stored_rules
from games.play.kinds import FRIENDS, KINDS, ORDINARY, Kind, kind_choices
from games.play.models.courses import Course
from games.play.models.seats import Seat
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
    def seating(self) -> list[Seat]:
        """The seats by number, loaded once."""
        return sorted(self.seats.all(), key=lambda seat: seat.number)

    @property
    def people(self) -> list[Seat]:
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
    def host(self) -> Seat | None:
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
