"""Who has taken up a challenge, and how two rounds on the same deals compare."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from games.contests.challenges.models import Challenge
from games.engine.match import Scores
from games.play.models import FINISHED, DamagedMatchError, Golfer, StoredMatch
from games.play.table import PLAYER
from games.table.scorecard import Nine, nines

NEWS_LASTS = timedelta(days=7)
NEWS_ITEMS = 3


@dataclass(frozen=True)
class Side:
    """One player's finished round. It holds scores, and no cards."""

    name: str
    pronoun: str  # stands in on a card, which has no room for a name
    match: StoredMatch

    @cached_property
    def scorecard(self) -> list[Scores]:
        """Empty if the match is damaged."""
        try:
            return [hole.scores for hole in self.match.record().holes]
        except DamagedMatchError:
            return []

    @cached_property
    def strokes_lost(self) -> float | None:
        """None unless every hole was reviewed."""
        by_hole = self.match.holes.values_list("strokes_lost", flat=True)
        losses = [lost for lost in by_hole if lost is not None]
        return sum(losses) if len(losses) == self.match.length else None

    @property
    def nines(self) -> list[Nine]:
        return nines((self.pronoun, *self.match.names[1:]), self.scorecard, self.match.length)


class Comparison(NamedTuple):
    yours: Side
    theirs: Side

    @property
    def margin(self) -> int:
        return abs(self.yours.match.total - self.theirs.match.total)

    @property
    def nines(self) -> list[Nine]:
        """The two players on one card, without their opponents."""
        if not all(side.scorecard for side in self):
            return []
        holes = zip(self.yours.scorecard, self.theirs.scorecard, strict=True)
        scorecard = [(yours[PLAYER], theirs[PLAYER]) for yours, theirs in holes]
        return nines([side.pronoun for side in self], scorecard, self.yours.match.length)


def compare(yours: StoredMatch, theirs: StoredMatch) -> Comparison:
    # A guest may play their own link in another browser, and sign in there afterwards.
    name = "Your other round" if yours.golfer_id == theirs.golfer_id else name_of(theirs.golfer)
    return Comparison(Side("You", "You", yours), Side(name, "Them", theirs))


def against_challenger(attempt: StoredMatch) -> Comparison | None:
    """None once the challenger has left."""
    taken_up = Challenge.objects.filter(course=attempt.course_id).first()
    return compare(attempt, taken_up.match) if taken_up else None


def news(own: QuerySet[StoredMatch]) -> QuerySet[StoredMatch]:
    """The attempts at a golfer's challenges that friends have finished lately."""
    # Listed first, and with no joins: given it all in one query, PostgreSQL may scan every match.
    made = list(Challenge.objects.filter(match__in=own).values_list("course", flat=True))
    lately = StoredMatch.objects.filter(
        course__in=made, status__in=FINISHED, ended_at__gte=timezone.now() - NEWS_LASTS
    )
    latest = lately.defer("state").order_by("-ended_at")[:NEWS_ITEMS]
    return latest.prefetch_related("golfer__user", "course__challenge__match")


def name_of(golfer: Golfer) -> str:
    return golfer.user.get_username() if golfer.user else "Your friend"


def attempts(challenge: Challenge) -> QuerySet[StoredMatch]:
    """The latest first."""
    matches = StoredMatch.objects.filter(course=challenge.course_id)
    return matches.select_related("golfer__user").defer("state").order_by("-pk")


def attempt_by(golfer: Golfer | None, challenge: Challenge) -> StoredMatch | None:
    """A merge can leave a golfer with two. Both are kept, and the link leads to the first."""
    return attempts(challenge).filter(golfer=golfer).last() if golfer else None
