from django.db.models import Case, Expression, F, Value, When
from django.urls import reverse

from games.contests.challenges.ranking import Ranking
from games.contests.challenges.selectors import against_challenger, name_beside
from games.contests.policy import ContestPolicy, total_banner
from games.play.deleting import EMPTY_SEAT_NAME
from games.play.kinds import NO_WINNER, Banner, Link
from games.play.models import Seat, Status, StoredMatch


class ChallengePolicy(ContestPolicy):
    """For an attempt at a challenge. It never closes and its deals can be known, so it counts for nothing."""

    kind = "challenge"
    name = short_name = "Challenge"
    allows_hints = True
    counts_in_stats = False
    both_attempts_stand = True
    compares_with_friend = True
    reads_for_lists = ("match__course__challenge__seat__golfer__user",)
    give_up_warning = "It cannot be continued, and you get no new attempt at this challenge."

    def result(self) -> Expression:
        theirs = self.total_to_beat()
        return Case(
            When(total__lt=theirs, then=Value(Status.WON)),
            When(total=theirs, then=Value(Status.DRAWN)),
            When(total__gt=theirs, then=Value(Status.LOST)),
            default=Value(NO_WINNER),
        )

    def total_to_beat(self) -> F:
        """It is null if the challenger left under release 1.1."""
        return F("match__course__total_to_beat")

    def rival(self, seat: Seat) -> str:
        challenge = getattr(seat.match.course, "challenge", None)
        return name_beside(seat, challenge.seat) if challenge else EMPTY_SEAT_NAME

    def banner(self, seat: Seat) -> Banner:
        comparison = against_challenger(seat)
        if comparison is None:
            return total_banner(seat, "The player who challenged you has left.")
        assert seat.match.course
        places = Ranking(seat.match.course).leaders_and(seat)
        text = comparison.totals + " Someone else leads the challenge." * comparison.outdone
        won = seat.total < comparison.theirs.seat.total and not comparison.outdone
        return Banner(f"{comparison.verdict}.", text, won, places)

    def results_link(self, match: StoredMatch) -> Link:
        return Link("Compare", reverse("challenge", args=[match.code]))


CHALLENGE = ChallengePolicy()
