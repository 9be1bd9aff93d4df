from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.bots.handicapping import LATEST_HOLES
from games.coach.handicap_report import HandicapReport
from games.engine.variants import SIX, VARIANTS
from games.play.visitors import current_golfer, own_seats


@require_safe
@never_cache
def handicap(request: HttpRequest) -> HttpResponse:
    """Without `variant`, of the game played last."""
    asked = request.GET.get("variant")
    key = asked or own_seats(request).latest_game()
    context = {
        "report": HandicapReport(current_golfer(request), VARIANTS.get(key or "", SIX)),
        "games": VARIANTS.values(),
        "no_such_game": asked and asked not in VARIANTS,
        "latest_holes": LATEST_HOLES,
    }
    return render(request, "coach/handicap.html", context)
