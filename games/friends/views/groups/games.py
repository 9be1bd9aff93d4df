"""A group's finished games: the list, each one's scorecard, and the download."""

from collections.abc import Sequence
from typing import NamedTuple

from django.core.paginator import Paginator
from django.db.models import F, Prefetch, prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from games.bots.par import par_of
from games.contests.standings import asks_for_points_lost
from games.friends.views.groups.visits import for_members, render_for
from games.groups.membership import Membership
from games.groups.models import Game, GameKind, GameResult
from games.groups.results import winner
from games.groups.spreadsheet import csv_response
from games.groups.standings import finished_games
from games.play.visitors import held_seats
from games.table.drawing.scorecard import nines
from games.words.groups import tell_game
from games.words.names import Name, isolated
from games.words.places import entry_state

GAMES_A_PAGE = 25
# Each heading, with the field that fills it.
COLUMNS = {
    "game": "game",
    "date": "game__day",
    "kind": "game__kind",
    **{name: name for name in ("name", "total", "place", "net")},
    "status": "state",
    "holes": "holes",
    "variant": "game__variant",
    "house_rules": "game__house_rules",
}
BEST_FIRST = (F("place").asc(nulls_last=True), "pk")


class Listed(NamedTuple):
    game: Game
    outcome: str


def listed(games: Sequence[Game]) -> list[Listed]:
    placed = GameResult.objects.exclude(place=None).defer("scores").order_by(*BEST_FIRST)
    prefetch_related_objects(games, Prefetch("results", placed))
    return [Listed(game, _outcome(game, list(game.results.all()))) for game in games]


@require_safe
@for_members
def games(request: HttpRequest, membership: Membership) -> HttpResponse:
    page = Paginator(finished_games(membership.member.group), GAMES_A_PAGE).get_page(request.GET.get("page"))
    return render_for(request, membership, "games.html", page=page, recent=listed(list(page)))


@require_safe
@for_members
def scorecard(request: HttpRequest, membership: Membership, pk: int) -> HttpResponse:
    game = get_object_or_404(finished_games(membership.member.group), pk=pk)
    results = list(game.results.order_by(*BEST_FIRST))
    placed = [each for each in results if each.place]
    is_round = game.kind == GameKind.ROUND
    if by_lost := is_round and asks_for_points_lost(request.GET):
        results.sort(key=lambda each: (not each.place, each.points_lost is None, each.points_lost or 0))
    scorecard = list(zip(*(each.scores for each in placed), strict=True))
    return render_for(
        request,
        membership,
        "game.html",
        game=game,
        is_round=is_round,
        by_lost=by_lost,
        outcome=_outcome(game, placed),
        results=[(each, "" if each.place else entry_state(each.state, closed=True)) for each in results],
        nines=nines(
            [Name(each.shown_name) for each in placed], scorecard, game.holes, par=par_of(game.rules)
        ),
        own_seat=held_seats(request).filter(match=game.match_id or 0).select_related("match").first(),
    )


@require_safe
@for_members
def download(request: HttpRequest, membership: Membership) -> HttpResponse:
    group = membership.member.group
    results = GameResult.objects.filter(game__in=finished_games(group)).order_by(
        "game__day", "game", *BEST_FIRST
    )
    rows = (dict(zip(COLUMNS, row, strict=True)) for row in results.values_list(*COLUMNS.values()).iterator())
    # The total of an unfinished game would sort as the best.
    cells = ((row if row["place"] else row | {"total": None, "net": None}).values() for row in rows)
    return csv_response(group.title, [COLUMNS, *cells])


def _outcome(game: Game, placed: Sequence[GameResult]) -> str:
    first = list({each.member_id or each.name: each for each in placed if each.place == 1}.values())
    total = first[0].net if game.net and first[0].net is not None else first[0].total
    names = [isolated(each.shown_name) for each in first]
    return tell_game(names, total, won=winner(game, placed) is not None, net=game.net)
