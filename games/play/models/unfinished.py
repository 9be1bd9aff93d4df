from django.db import models

from games.engine.hole import Hole
from games.engine.record import read_hole
from games.play.models.matches import RecordedHole
from games.play.models.seats import Seat


class UnfinishedHole(RecordedHole):
    """A hole that a person gave up, or left open to play elsewhere, as far as it had gone.

    Its record holds hidden cards, with which friends may still be playing.
    """

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="unfinished_hole")
    revision = models.PositiveIntegerField()  # of the match
    left_at = models.DateTimeField()
    signed_in = models.BooleanField()
    decisions = models.PositiveSmallIntegerField()  # that the seat had made
    strokes_lost = models.FloatField()
    evaluator = models.CharField(max_length=32, blank=True)

    def __str__(self) -> str:
        return f"Unfinished hole {self.number}"

    def replay(self) -> Hole:
        return self._read(self.seat.match, read_hole)[-1]
