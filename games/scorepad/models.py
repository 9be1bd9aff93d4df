from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.engine.variants import Variant
from games.groups.models import Game
from games.play.formats import VARIANT_CHOICES, stored_rules
from games.play.models import Golfer, Group, Member, new_code
from games.words.names import shown_name

PLAYERS = range(2, 13)
MOST_HOLES = 60  # of a game that is played to a target


class Pad(models.Model):
    """Anyone with its link can read it, and only its keeper change it."""

    code = models.CharField(max_length=14, unique=True, default=new_code)
    keeper = models.ForeignKey(Golfer, models.SET_NULL, null=True, related_name="pads")
    group = models.ForeignKey(Group, models.CASCADE, null=True, related_name="pads")
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="pad")  # once it is finished
    variant = models.CharField(max_length=8, choices=VARIANT_CHOICES)
    house_rules = models.TextField(blank=True)
    length = models.PositiveSmallIntegerField(null=True)  # or else it goes on until its target is reached
    planned_length = models.PositiveSmallIntegerField(null=True)  # as it began, for the next game
    follows = models.ForeignKey("self", models.SET_NULL, null=True, related_name="next_pads")  # on one day
    started_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Pad {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("pad", args=[self.code])

    @property
    def rules(self) -> Variant:
        return stored_rules(self.variant, self.house_rules)


class PadPlayer(models.Model):
    """They are numbered from 0 in the order of their ids, and are never taken off."""

    pad = models.ForeignKey(Pad, models.CASCADE, related_name="players")
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="pad_players")
    own_name = models.CharField(max_length=40, blank=True)  # unless they are a member, who has one
    away = models.BooleanField(default=False)
    fill = models.SmallIntegerField(null=True)  # for each hole that they miss. Without it they get no place

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Player {self.pk}"

    @property
    def name(self) -> str:
        return self.member.name if self.member else self.own_name

    @property
    def shown_name(self) -> str:
        return shown_name(self.name)


class PadEntry(models.Model):
    """One hole as it was typed. A correction is a later entry for the same hole."""

    pad = models.ForeignKey(Pad, models.CASCADE, related_name="entries")
    hole = models.PositiveSmallIntegerField()
    scores = models.JSONField()  # by player, with any penalty; null for one who missed the hole
    hands = models.JSONField(default=dict)  # by player, the ranks of those that were tapped in
    out = models.PositiveSmallIntegerField(null=True)  # the player who went out

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Entry for hole {self.hole}"

    def score_of(self, number: int) -> int | None:
        """A player who arrived later is not in it."""
        return self.scores[number] if number < len(self.scores) else None
