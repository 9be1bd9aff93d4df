"""A golfer's stats, one game and format at a time."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.play.golfers import own_matches
from games.scorecards.charts import histogram
from games.scorecards.stats import Game, holes_of, results_by_game, score_counts
from games.scorecards.trends import trend

BAND = 5  # points to a bar


@require_safe
@never_cache
def stats(request: HttpRequest) -> HttpResponse:
    matches = own_matches(request)
    games = results_by_game(matches)
    if not games:
        return render(request, "scorecards/no_stats.html")
    asked_for = [game for game in games if _is_asked_for(request, game)]
    # The latest game with a finished match says more than one that was only begun.
    game = max(asked_for or games, key=lambda each: games[each].best_total is not None)
    holes = holes_of(matches, game)
    counts = score_counts(holes)
    context = {
        "games": games,
        "game": game,
        "not_found": not asked_for,
        "results": games[game],
        "holes": holes,
        "best_hole": min(counts, default=None),
        "scores": trend(holes, "score"),
        "spread": histogram(counts, BAND) if counts else None,
    }
    return render(request, "scorecards/stats.html", context)


def _is_asked_for(request: HttpRequest, game: Game) -> bool:
    return all(request.GET.get(name, value) == value for name, value in game.query.items())
