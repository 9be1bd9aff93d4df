"""What the review adds to the stats page, and how it writes a margin."""

from typing import Any

from django import template
from django.db.models import QuerySet

from games.coach.habits import costliest_habit
from games.play.models import StoredHole
from games.scorecards.trends import trend
from games.table.drawing import signed

register = template.Library()


@register.inclusion_tag("coach/stats.html")
def strokes_lost_stats(holes: QuerySet[StoredHole]) -> dict[str, Any]:
    return {"lost": trend(holes, "strokes_lost"), "costly": costliest_habit(holes)}


@register.filter
def with_sign(strokes: float) -> str:
    """In whole strokes."""
    return f"+{round(strokes)}" if round(strokes) > 0 else signed(round(strokes))
