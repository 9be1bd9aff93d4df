"""Holes that have been played, kept apart from their match so that a press never loads them."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from django.db import models

from games.engine.hole import Hole
from games.engine.record import STAND_IN_KEY, read_finished_hole, read_hole
from games.engine.results import MatchScore, Scores
from games.engine.variants import Variant
from games.play.models.matches import DamagedMatchError, Match
from games.play.models.seats import Seat

Read = TypeVar("Read")


class RecordedHole(models.Model):
    number = models.PositiveSmallIntegerField()
    record = models.JSONField()  # as in the match record
    leavers = models.JSONField(null=True)  # the seats that had been left by then, if any

    class Meta:
        abstract = True

    @property
    def stand_in_moves(self) -> list[int]:
        """Counted from 0."""
        return list(self.record.get(STAND_IN_KEY, ()))

    def match_score(self, match: Match, scorecard: Sequence[Scores]) -> MatchScore | None:
        return match.score_after(scorecard[: self.number - 1], self.leavers or ())

    def _read(self, match: Match, reader: Callable[[Variant, int, int, Any], Read]) -> Read:
        try:
            return reader(match.rules, match.seat_count, self.number, self.record)
        except (AttributeError, LookupError, ValueError) as fault:
            raise DamagedMatchError(f"hole {self.number} of match {match.pk} does not replay") from fault


class FinishedHole(RecordedHole):
    """Each person's part is a `HoleScore`."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="holes", db_index=False)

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


class OwnPlay(models.Model):
    """For the handicap, where a hole had a hint or a stand-in, or was left. See `games.bots.own_play`."""

    share = models.FloatField(default=1, db_default=1)
    dodged = models.FloatField(default=0, db_default=0)

    class Meta:
        abstract = True


class HoleScore(OwnPlay):
    """One person's part in a finished hole. Stats and boards read these, and never the records."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="scores", db_index=False)
    hole = models.ForeignKey(FinishedHole, models.CASCADE, related_name="scores")
    score = models.SmallIntegerField()
    hinted = models.BooleanField()
    hinted_moves = models.JSONField(null=True)  # counted from 0; empty with none, and before release 1.2
    signed_in = models.BooleanField()
    ended_at = models.DateTimeField()
    strokes_lost = models.FloatField(null=True)  # empty until the hole has been reviewed
    luck = models.FloatField(null=True)  # likewise, and if a stand-in moved

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "hole"], name="one_score_a_hole")]

    def __str__(self) -> str:
        return f"Score of {self.score}"


class UnfinishedHole(RecordedHole, OwnPlay):
    """A hole that a person gave up, or left open to play elsewhere, as far as it had gone.

    Its record holds hidden cards, with which friends may still be playing.
    """

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="unfinished_hole")
    revision = models.PositiveIntegerField()  # of the match
    left_at = models.DateTimeField()
    signed_in = models.BooleanField()
    strokes_lost = models.FloatField()
    evaluator = models.CharField(max_length=32, blank=True)

    def __str__(self) -> str:
        return f"Unfinished hole {self.number}"

    def replay(self) -> Hole:
        return self._read(self.seat.match, read_hole)[-1]
