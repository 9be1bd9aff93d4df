from games.play.models.golfers import Golfer, today
from games.play.models.kept_rules import KeptRules
from games.play.models.matches import Course, DamagedMatchError, FinishedHole, StoredMatch, new_code
from games.play.models.seats import FINISHED, HoleScore, Seat, SeatQuerySet, Status

__all__ = [
    "FINISHED",
    "Course",
    "DamagedMatchError",
    "FinishedHole",
    "Golfer",
    "HoleScore",
    "KeptRules",
    "Seat",
    "SeatQuerySet",
    "Status",
    "StoredMatch",
    "new_code",
    "today",
]
