from django.db import models

from games.play.models import Golfer, today


class PuzzleProgress(models.Model):
    """How one golfer stands with one puzzle that they have tried."""

    golfer = models.ForeignKey(Golfer, models.CASCADE, related_name="puzzles", db_index=False)
    key = models.CharField(max_length=32)  # a `Puzzle.key`
    habit = models.CharField(max_length=12)
    tried_on = models.DateField()  # the last time that counted
    in_a_row = models.PositiveSmallIntegerField()  # times solved since it was last missed
    due_on = models.DateField(null=True)  # empty once it needs no more practice
    # The latest wrong try, and whether the answer is still to be found since.
    missed_with = models.CharField(max_length=12, blank=True, default="", db_default="")
    unanswered = models.BooleanField(default=False, db_default=False)

    class Meta:
        verbose_name_plural = "puzzle progress"
        constraints = [models.UniqueConstraint(fields=["golfer", "key"], name="one_row_a_puzzle")]

    def __str__(self) -> str:
        return f"Progress at {self.key}"

    @property
    def solved_today(self) -> bool:
        return self.tried_on == today() and self.in_a_row > 0

    @property
    def days_until_due(self) -> int:
        return max(0, (self.due_on - today()).days) if self.due_on else 0
