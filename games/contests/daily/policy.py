from datetime import date

from django.urls import reverse

from games.contests.policy import ContestPolicy
from games.play.kinds import Link
from games.play.models import StoredMatch


class DailyPolicy(ContestPolicy):
    """Open to the whole site for a day, so its places are kept on a leaderboard, which lists no guest."""

    kind = "daily"
    name = "Daily course"
    short_name = "Daily"
    allows_hints = False
    counts_in_stats = True
    secret_until_closed = True
    give_up_warning = "It will count as given up, and you get no new attempt at this daily course."

    def terms(self, match: StoredMatch) -> str:
        return f"{match.length} holes against {opponent_at(match)}"

    def ranked_day(self, match: StoredMatch) -> date | None:
        return match.course.day if match.course else None

    def results_link(self, match: StoredMatch) -> Link:
        return Link("Results", reverse("daily_course", args=[match.variant, self.ranked_day(match)]))


DAILY = DailyPolicy()


def opponent_at(match: StoredMatch) -> str:
    """Never called Pro, which here means the round played from the player's seat."""
    return match.seating[-1].name
