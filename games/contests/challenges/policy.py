from django.urls import reverse

from games.contests.challenges.ranking import Ranking
from games.contests.challenges.selectors import against_challenger
from games.contests.policy import ContestPolicy, total_banner
from games.play.kinds import Banner, Link
from games.play.models import Seat, StoredMatch


class ChallengePolicy(ContestPolicy):
    """For an attempt at a challenge. It never closes and its deals can be known, so it counts for nothing."""

    kind = "challenge"
    name = short_name = "Challenge"
    allows_hints = True
    counts_in_stats = False
    both_attempts_stand = True
    compares_with_friend = True
    give_up_warning = "It cannot be continued, and you get no new attempt at this challenge."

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
