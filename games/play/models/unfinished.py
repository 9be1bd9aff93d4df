from django.db import models

from games.engine.hole import Hole
from games.engine.record import read_hole
from games.play.models.matches import DamagedMatchError
from games.play.models.seats import Seat
from games.play.state import STAND_IN_KEY


class UnfinishedHole(models.Model):
    """A hole that a person gave up, or left open to play elsewhere, as far as it had gone."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="unfinished_hole")
    number = models.PositiveSmallIntegerField()
    record = models.JSONField()  # holds hidden cards, with which friends may still be playing
    revision = models.PositiveIntegerField()  # of the match
    left_at = models.DateTimeField()
    signed_in = models.BooleanField()
    decisions = models.PositiveSmallIntegerField()  # that the seat had made
    strokes_lost = models.FloatField()
    evaluator = models.CharField(max_length=32, blank=True)

    def __str__(self) -> str:
        return f"Unfinished hole {self.number}"

    @property
    def stand_in_moves(self) -> list[int]:
        return list(self.record.get(STAND_IN_KEY, ()))

    def replay(self) -> Hole:
        match = self.seat.match
        try:
            return read_hole(match.rules, match.seat_count, self.number, self.record)[-1]
        except (AttributeError, LookupError, ValueError) as fault:
            raise DamagedMatchError(f"hole {self.number} of match {match.pk} does not replay") from fault
