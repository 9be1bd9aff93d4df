from datetime import date
from typing import TYPE_CHECKING

from django.urls import reverse

from games.play.kinds import Link, Policy

if TYPE_CHECKING:
    from games.play.models import StoredMatch


class DailyPolicy(Policy):
    kind = "daily"
    name = "Daily course"
    short_name = "Daily"
    player_chooses_format = False
    allows_hints = False
    counts_in_stats = True
    ranks = False
    give_up_warning = "It will count as given up, and you get no new attempt at this daily course."

    def ranked_day(self, match: "StoredMatch") -> date | None:
        return match.course.day if match.course else None

    def standing_url(self, match: "StoredMatch") -> str:
        return reverse("daily_standing", args=[match.code])

    def results_link(self, match: "StoredMatch") -> Link:
        return Link("See the field", reverse("daily_course", args=[match.variant, self.ranked_day(match)]))


DAILY = DailyPolicy()
