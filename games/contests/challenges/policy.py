from typing import TYPE_CHECKING

from django.urls import reverse

from games.play.kinds import Link, Policy

if TYPE_CHECKING:
    from games.play.models import StoredMatch


class ChallengePolicy(Policy):
    """For an attempt at a challenge. Its deals can be known beforehand, so it counts for nothing else."""

    kind = "challenge"
    name = short_name = "Challenge"
    player_chooses_format = False
    allows_hints = True
    counts_in_stats = False
    ranks = False
    give_up_warning = "It cannot be continued, and you get no new attempt at this challenge."
    compares_with_friend = True

    def standing_url(self, match: "StoredMatch") -> str:
        return reverse("challenge_outcome", args=[match.code])

    def results_link(self, match: "StoredMatch") -> Link:
        return Link("Compare", reverse("challenge", args=[match.code]))


CHALLENGE = ChallengePolicy()
