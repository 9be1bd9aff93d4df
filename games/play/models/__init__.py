from games.play.models.among_friends import Announcement, Reaction
from games.play.models.courses import Course
from games.play.models.golfers import Golfer, today
from games.play.models.groups import Claim, ClaimState, Every, Group, Member
from games.play.models.holes import FinishedHole, HoleScore, UnfinishedHole
from games.play.models.kept_rules import KeptRules
from games.play.models.matches import Clock, DamagedMatchError, Match, new_code
from games.play.models.seats import FINISHED, Seat, SeatQuerySet, Status, load_seats
from games.play.models.servers import Heartbeat, StoredChange

__all__ = [
    "FINISHED",
    "Announcement",
    "Claim",
    "ClaimState",
    "Clock",
    "Course",
    "DamagedMatchError",
    "Every",
    "FinishedHole",
    "Golfer",
    "Group",
    "Heartbeat",
    "HoleScore",
    "KeptRules",
    "Match",
    "Member",
    "Reaction",
    "Seat",
    "SeatQuerySet",
    "Status",
    "StoredChange",
    "UnfinishedHole",
    "load_seats",
    "new_code",
    "today",
]
