"""A golfer's stats, one format at a time: their results, and what the coach makes of their play."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.coach.habits import costliest_habit
from games.engine.house_rules import write_house_rules
from games.engine.variants import VARIANTS
from games.play.visitors import own_seats
from games.scorecards.charts import histogram
from games.scorecards.stats import StatsGroup, results_by_group, score_counts, scores_in
from games.scorecards.trends import trend
from games.table.rule_forms import read_rules

BAND = 5  # points to a bar


@require_safe
@never_cache
def stats(request: HttpRequest) -> HttpResponse:
    seats = own_seats(request)
    groups = results_by_group(seats)
    if not groups:
        return render(request, "pages/no_stats.html")
    asked, faults = _asked(request)
    asked_for = [group for group in groups if _is_asked_for(asked, group)]
    # The latest group with a finished match says more than one that was only begun.
    group = max(asked_for or groups, key=lambda each: groups[each].best_total is not None)
    scores = scores_in(seats, group)
    counts = score_counts(scores)
    context = {
        "groups": groups,
        "group": group,
        "not_found": not asked_for,
        "faults": faults,
        "results": groups[group],
        "best_hole": min(counts, default=None),
        "scores": trend(scores, "score"),
        "spread": histogram(counts, BAND) if counts else None,
        "lost": trend(scores, "strokes_lost"),
        "costly": costliest_habit(scores),
    }
    return render(request, "pages/stats.html", context)


def _asked(request: HttpRequest) -> tuple[dict[str, str], list[str]]:
    """The address's filters, and any fault in its house rules. A game alone means its usual rules."""
    asked = request.GET.dict()
    if not (game := VARIANTS.get(asked.get("variant", ""))):
        return asked, []
    rules, faults = read_rules(game, {"rules": asked.get("rules", "")})
    return asked | {"rules": write_house_rules(rules)}, faults


def _is_asked_for(asked: dict[str, str], group: StatsGroup) -> bool:
    return all(asked.get(name, value) == value for name, value in ({"rules": ""} | group.query).items())
