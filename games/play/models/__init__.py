from games.play.models.abandoned import AbandonedHole
from games.play.models.company import Announcement, Reaction
from games.play.models.golfers import Golfer, today
from games.play.models.kept_rules import KeptRules
from games.play.models.matches import Clock, Course, DamagedMatchError, FinishedHole, StoredMatch, new_code
from games.play.models.rings import StoredRing
from games.play.models.seats import FINISHED, HoleScore, Seat, SeatQuerySet, Status

__all__ = [
    "FINISHED",
    "AbandonedHole",
    "Announcement",
    "Clock",
    "Course",
    "DamagedMatchError",
    "FinishedHole",
    "Golfer",
    "HoleScore",
    "KeptRules",
    "Reaction",
    "Seat",
    "SeatQuerySet",
    "Status",
    "StoredMatch",
    "StoredRing",
    "new_code",
    "today",
]
