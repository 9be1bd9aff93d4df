"""A group's results, which are written once, and the running sums that are derived from them."""

from django.db import models
from django.utils.translation import pgettext_lazy

from games.engine.variants import Variant
from games.play.formats import VARIANT_CHOICES, stored_rules
from games.play.models import Group, Match, Member
from games.words.names import shown_name

ALL_TIME = 0  # in place of a year


class GameKind(models.TextChoices):
    TABLE = "table", pgettext_lazy("kind of game", "At a table")
    ROUND = "round", pgettext_lazy("kind of game", "Round")
    PAD = "pad", pgettext_lazy("kind of game", "Real cards")


class Game(models.Model):
    """A group's finished match or pad, or its closed round. It outlasts its matches."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="games", db_index=False)
    kind = models.CharField(max_length=8, choices=GameKind)
    day = models.DateField()  # on which it ended, in the group's time zone
    variant = models.CharField(max_length=8, choices=VARIANT_CHOICES)
    house_rules = models.TextField(blank=True)
    holes = models.PositiveSmallIntegerField()  # that were played
    net = models.BooleanField(default=False)  # its places go by the net totals
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="game")  # at a table

    class Meta:
        indexes = [models.Index(name="groups_latest_games", fields=["group", "day", "id"])]

    def __str__(self) -> str:
        return f"Game {self.pk}"

    @property
    def rules(self) -> Variant:
        return stored_rules(self.variant, self.house_rules)


class GameResult(models.Model):
    """How one player ended a game. Only an event's organiser can change its place, by a removal."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="results")
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="results")  # or a computer
    name = models.CharField(max_length=40)
    place = models.PositiveSmallIntegerField(null=True)
    state = models.CharField(max_length=16)  # an `EntryState`
    holes = models.PositiveSmallIntegerField()
    total = models.SmallIntegerField()
    net = models.SmallIntegerField(null=True)
    points_lost = models.FloatField(null=True)
    scores = models.JSONField()  # by hole. Empty if its match was damaged before results were kept

    def __str__(self) -> str:
        return f"Result {self.pk}"

    @property
    def shown_name(self) -> str:
        return shown_name(self.name)


class Tally(models.Model):
    """A member's finished games in one year, or in all, under one set of rules. `recount` rebuilds it."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="tallies", db_index=False)
    year = models.PositiveSmallIntegerField()
    variant = models.CharField(max_length=8, choices=VARIANT_CHOICES)
    house_rules = models.TextField(blank=True)  # without a target, which changes no hole's score

    games = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    holes = models.PositiveIntegerField(default=0)
    points = models.IntegerField(default=0)
    best_hole = models.SmallIntegerField(null=True)
    best_totals = models.JSONField(default=dict)  # by the number of holes

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["member", "year", "variant", "house_rules"], name="one_tally")
        ]

    def __str__(self) -> str:
        return f"Tally {self.pk}"


class HeadToHead(models.Model):
    """How a member has done against each of the others. `recount` rebuilds it."""

    member = models.OneToOneField(Member, models.CASCADE, primary_key=True, related_name="head_to_head")
    against = models.JSONField(default=dict)  # by the other's id: how often ahead, level and behind

    def __str__(self) -> str:
        return f"Head to head of {self.pk}"
