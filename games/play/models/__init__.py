from games.play.models.company import Announcement, Reaction
from games.play.models.golfers import Golfer, today
from games.play.models.heartbeat import Heartbeat
from games.play.models.kept_rules import KeptRules
from games.play.models.matches import Clock, Course, DamagedMatchError, FinishedHole, StoredMatch, new_code
from games.play.models.rings import StoredRing
from games.play.models.seats import FINISHED, HoleScore, Seat, SeatQuerySet, Status
from games.play.models.unfinished import UnfinishedHole

__all__ = [
    "FINISHED",
    "Announcement",
    "Clock",
    "Course",
    "DamagedMatchError",
    "FinishedHole",
    "Golfer",
    "Heartbeat",
    "HoleScore",
    "KeptRules",
    "Reaction",
    "Seat",
    "SeatQuerySet",
    "Status",
    "StoredMatch",
    "StoredRing",
    "UnfinishedHole",
    "new_code",
    "today",
]
