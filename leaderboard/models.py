from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.play.models import Golfer, Match


class Standing(models.Model):
    """One golfer on one board. It can always be worked out again from the matches."""

    board = models.CharField(max_length=80)  # a `Board.key`
    golfer = models.ForeignKey(Golfer, models.CASCADE, related_name="standings", db_index=False)
    # A match's total, or for Form, Handicap and points lost, hundredths of a point. The fewest rank first.
    points = models.IntegerField()
    listed = models.BooleanField()  # false for a guest or a removed name, so that counting needs no join
    hinted = models.BooleanField(default=False)
    holes = models.PositiveSmallIntegerField()
    since = models.DateTimeField()  # when the match ended, or the earliest of the averaged holes
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="standings")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["golfer", "board"], name="one_row_a_board")]
        indexes = [
            # SQLite reads an index alone only if it holds the condition's column too.
            models.Index(
                name="board_order", fields=["board", "points", "golfer", "listed"], condition=Q(listed=True)
            )
        ]

    def __str__(self) -> str:
        return f"Standing on {self.board}"


class Removal(models.Model):
    """Staff have taken this golfer's name off every board."""

    golfer = models.OneToOneField(Golfer, models.CASCADE, related_name="removal")
    removed_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Removal of {self.golfer}"
