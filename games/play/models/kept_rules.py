from django.db import models

from games.engine.variants import Variant
from games.play.formats import VARIANT_CHOICES, stored_rules
from games.play.models.golfers import Golfer

LONGEST_SET_NAME = 40


class KeptRules(models.Model):
    """A set of house rules that a golfer has named, to play again."""

    golfer = models.ForeignKey(Golfer, models.CASCADE, related_name="kept_rules")
    name = models.CharField(max_length=LONGEST_SET_NAME)
    variant = models.CharField(max_length=8, choices=VARIANT_CHOICES)
    house_rules = models.TextField()  # as `write_house_rules` writes them

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def rules(self) -> Variant:
        return stored_rules(self.variant, self.house_rules)
