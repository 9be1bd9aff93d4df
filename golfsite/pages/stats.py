"""A golfer's stats, one format at a time: their results, and what the coach makes of their play."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.coach.habits import habits
from games.coach.handicap_report import HandicapReport
from games.coach.luck import Luck, luck_of
from games.engine.house_rules import write_house_rules
from games.engine.variants import VARIANTS
from games.lobby.rule_forms import read_rules
from games.play.models import HoleScore, Seat
from games.play.visitors import current_golfer
from games.scorecards.career import history, results_by_group
from games.scorecards.charts import histogram
from games.scorecards.stats import StatsGroup
from games.scorecards.trends import trend

BAND = 5  # points to a bar


@require_safe
@never_cache
def stats(request: HttpRequest) -> HttpResponse:
    golfer = current_golfer(request)
    if not (golfer and (groups := results_by_group(golfer))):
        return render(request, "pages/no_stats.html", {"luck": luck_of(golfer) if golfer else Luck()})
    asked, faults = _asked(request)
    asked_for = [group for group in groups if _is_asked_for(asked, group)]
    # The latest group with a finished match says more than one that was only begun.
    group = max(asked_for or groups, key=lambda each: groups[each].best_total is not None)
    played = history(golfer, group)
    latest, counts = Seat.objects.filter(pk__in=played.charted_seats), played.scores
    scores = HoleScore.objects.filter(seat__in=latest)
    context = {
        "groups": groups,
        "group": group,
        "not_found": not asked_for,
        "faults": faults,
        "results": groups[group],
        "history": played,
        "best_hole": min(counts, default=None),
        "scores": trend(scores, "score"),
        "spread": histogram(counts, BAND) if counts else None,
        "lost": trend(scores, "strokes_lost"),
        "habits": habits(latest),
        "luck": luck_of(golfer),
        "report": HandicapReport(golfer, VARIANTS[group.variant]),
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
