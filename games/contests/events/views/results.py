"""How an event went: each hole, the season so far, and the download."""

from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from games.contests.events import selectors
from games.contests.events.seasons import season_table
from games.contests.events.views.visits import Visit, at_event, render_visit
from games.contests.holes import PLAYERS_SEAT, pro_scorecard
from games.contests.standings import Entrant
from games.engine.cards import Cards, parse_cards
from games.engine.grids import Grid
from games.engine.results import shared_places
from games.engine.scoring import score
from games.engine.variants import Variant
from games.groups.spreadsheet import csv_response
from games.play.models import DamagedMatchError, FinishedHole
from games.table.drawing.cards import grid_html

COLUMNS = ("place", "name", "status", "holes", "total", "net", "points_lost")
GRIDS_A_PAGE = 24
ROUNDS_SHOWN = 5  # the latest, each in a column of its own


class FinalGrid(NamedTuple):
    """How one entrant ended a hole."""

    place: int
    entrant: Entrant
    score: int
    grid: SafeString | None = None  # unless their match is damaged or deleted


@require_safe
def hole(request: HttpRequest, visit: Visit, number: int) -> HttpResponse:
    event, index = visit.event, number - 1
    if index not in range(event.length):
        raise Http404
    if not visit.sees_cards:
        return render_visit(request, visit, "events/hidden.html", 403)
    page = Paginator(_best_first(visit, index), GRIDS_A_PAGE).get_page(request.GET.get("page"))
    stored = FinishedHole.objects.filter(match__in=[each.entrant.match_id for each in page], number=number)
    holes: dict[int | None, FinishedHole] = {
        each.match_id: each for each in stored.select_related("match").defer("match__state", "review")
    }
    pro = pro_scorecard(event.course, event.format)
    return render_visit(
        request,
        visit,
        "events/hole.html",
        number=number,
        numbers=range(1, event.length + 1),
        page=page,
        grids=[
            each._replace(grid=_replayed_grid(holes.get(each.entrant.match_id), each.score)) for each in page
        ],
        pro_score=pro.scores[index],
        pro_grid=_grid(event.format.rules, parse_cards(pro.grids[index]), pro.scores[index]),
    )


@require_safe
@at_event
def season(request: HttpRequest, visit: Visit) -> HttpResponse:
    rounds = list(selectors.events().filter(group=visit.event.group_id).order_by("number"))
    rows = [row._replace(by_round=row.by_round[-ROUNDS_SHOWN:]) for row in season_table(rounds)]
    return render_visit(
        request, visit, "events/season.html", rounds=rounds, shown=rounds[-ROUNDS_SHOWN:], rows=rows
    )


@require_safe
@at_event
def download(request: HttpRequest, visit: Visit) -> HttpResponse:
    """It holds no more than the standings, so it is for anyone with the link."""
    title = visit.event.title + f" round {visit.event.number}" * visit.in_season
    return csv_response(title, [COLUMNS, *map(_row, visit.entrants)])


def _row(entrant: Entrant) -> list[object]:
    lost = entrant.strokes_lost and round(entrant.strokes_lost, 1)
    scores = [entrant.total, entrant.net, lost] if entrant.holes else [None] * 3  # 0 would sort first
    return [entrant.place, entrant.name, entrant.state, entrant.holes, *scores]


def _best_first(visit: Visit, index: int) -> list[FinalGrid]:
    cards, entrants = visit.scorecards, visit.entrants
    played = [(cards[each.seat_id][index], each) for each in entrants if index < len(cards[each.seat_id])]
    played.sort(key=lambda pair: pair[0])
    places = shared_places([points for points, _ in played])
    return [FinalGrid(place, each, points) for place, (points, each) in zip(places, played, strict=True)]


def _replayed_grid(stored: FinishedHole | None, points: int) -> SafeString | None:
    try:
        return _grid(stored.match.rules, stored.replay().grids[PLAYERS_SEAT], points) if stored else None
    except DamagedMatchError:
        return None


def _grid(rules: Variant, cards: Cards, points: int) -> SafeString:
    """Whatever the cards do not account for was the penalty for going out."""
    return grid_html(rules, Grid.showing(cards, rules.columns), penalty=points - score(rules, cards).total)
