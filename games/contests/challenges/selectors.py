"""Who has taken up a challenge, and how two matches on the same deals compare."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.bots.par import par_of
from games.contests.attempts import attempts
from games.contests.challenges.models import Challenge
from games.contests.standings import Entrant, standings
from games.engine.results import Scores
from games.play.models import Course, DamagedMatchError, Seat, SeatQuerySet
from games.table.drawing.scorecard import Nine, nines
from games.table.viewers import Viewer
from games.words.challenges import describe_verdict
from games.words.names import Name, shown_name
from games.words.results import tell_scores

NEWS_LASTS = timedelta(days=7)
NEWS_ITEMS = 3


@dataclass(frozen=True)
class ComparedMatch:
    """One player's finished match. It holds scores, and no cards."""

    name: Name
    short_name: Name  # for a scorecard, which has no room for a name
    seat: Seat

    @cached_property
    def scorecard(self) -> list[Scores]:
        """Empty if the match is damaged."""
        try:
            return [hole.scores for hole in self.seat.match.finished_holes()]
        except DamagedMatchError:
            return []

    @cached_property
    def strokes_lost(self) -> float | None:
        """None unless every hole was reviewed."""
        losses = [
            lost for lost in self.seat.scores.values_list("strokes_lost", flat=True) if lost is not None
        ]
        return sum(losses) if len(losses) == self.seat.match.hole_number else None

    @property
    def nines(self) -> list[Nine]:
        names = list(Viewer(self.seat).names)
        names[self.seat.number] = self.short_name
        return nines(names, self.scorecard, self.seat.match.hole_number, par=par_of(self.seat.match.rules))


@dataclass(frozen=True)
class Comparison:
    yours: ComparedMatch
    theirs: ComparedMatch
    outdone: bool  # a third player has a lower total than both, so neither has won the challenge

    def __iter__(self) -> Iterator[ComparedMatch]:
        return iter((self.yours, self.theirs))

    @property
    def verdict(self) -> str:
        lead = self.theirs.seat.total - self.yours.seat.total
        return describe_verdict(lead, self.theirs.name, outdone=self.outdone)

    @property
    def totals(self) -> str:
        return tell_scores(tuple(played.seat.total for played in self), [played.name for played in self])

    @property
    def nines(self) -> list[Nine]:
        """The two players on one scorecard, without their opponents."""
        if not all(played.scorecard for played in self):
            return []
        own_scores = ([scores[played.seat.number] for scores in played.scorecard] for played in self)
        scorecard = list(zip(*own_scores, strict=True))
        names, match = [played.short_name for played in self], self.yours.seat.match
        return nines(names, scorecard, match.hole_number, par=par_of(match.rules))


def compare(yours: Seat, theirs: Seat, course_id: int) -> Comparison:
    name = name_beside(yours, theirs)
    outdone = attempts(course_id).finished().filter(total__lt=min(yours.total, theirs.total)).exists()
    you, them = Name.yours(), Name(pgettext("a rival, on a scorecard", "Them"))
    return Comparison(ComparedMatch(you, you, yours), ComparedMatch(name, them, theirs), outdone)


def against_challenger(attempt: Seat) -> Comparison | None:
    """None once the challenger has left."""
    taken_up = Challenge.objects.filter(course=attempt.match.course_id).select_related("seat__match").first()
    return compare(attempt, taken_up.seat, taken_up.course_id) if taken_up else None


def entries(course_id: int) -> SeatQuerySet:
    """The friends' attempts, and the challenger's own match while they are still here."""
    friends = attempts(course_id).values("pk")
    return Seat.objects.filter(
        pk__in=friends.union(Challenge.objects.filter(course=course_id).values("seat"))
    )


def challenge_entrants(course: Course) -> list[Entrant]:
    return standings(course, entries(course.pk))


def news(own: SeatQuerySet) -> SeatQuerySet:
    """The attempts at a golfer's challenges that friends have finished lately."""
    # Listed first: given it all in one query, PostgreSQL may scan every match.
    made = list(Challenge.objects.filter(seat__in=own).values_list("course", flat=True))
    if not made:
        return Seat.objects.none()
    finished = Seat.objects.people().finished().filter(match__course__in=made)
    latest = finished.filter(ended_at__gte=timezone.now() - NEWS_LASTS).with_matches().order_by("-ended_at")
    return latest.prefetch_related("golfer__user", "match__course__challenge__seat__match")[:NEWS_ITEMS]


def name_of(seat: Seat) -> Name:
    return Name(shown_name(seat.player_name) or _("Your friend"))


def name_beside(yours: Seat, theirs: Seat) -> Name:
    """A guest may play their own link in another browser, and sign in there afterwards."""
    return Name(_("Your other round")) if yours.golfer_id == theirs.golfer_id else name_of(theirs)
