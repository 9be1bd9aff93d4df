from django.db import models

from games.engine.hole import Hole
from games.engine.record import read_hole
from games.play.models.matches import DamagedMatchError
from games.play.models.seats import Seat
from games.play.state import STAND_IN_KEY


class AbandonedHole(models.Model):
    """The hole in which a person gave up, as far as it had gone, if their choices in it had cost anything."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="abandoned_hole")
    number = models.PositiveSmallIntegerField()
    record = models.JSONField()  # holds hidden cards, with which friends may still be playing
    signed_in = models.BooleanField()
    strokes_lost = models.FloatField()
    evaluator = models.CharField(max_length=32)

    def __str__(self) -> str:
        return f"Abandoned hole {self.number}"

    @property
    def stand_in_moves(self) -> list[int]:
        return list(self.record.get(STAND_IN_KEY, ()))

    def replay(self) -> Hole:
        match = self.seat.match
        try:
            return read_hole(match.rules, match.seat_count, self.number, self.record)[-1]
        except (AttributeError, LookupError, ValueError) as fault:
            raise DamagedMatchError(f"hole {self.number} of match {match.pk} does not replay") from fault
